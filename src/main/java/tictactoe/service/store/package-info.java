/** What the use cases need from a database. */
@NullMarked
package tictactoe.service.store;

import org.jspecify.annotations.NullMarked;
