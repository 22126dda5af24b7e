/** What a guild and a member have chosen: limits, access, language and marks. */
@NullMarked
package tictactoe.policy;

import org.jspecify.annotations.NullMarked;
