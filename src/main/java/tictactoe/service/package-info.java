/** The use cases. They decide and store what changes, and paint nothing. */
@NullMarked
package tictactoe.service;

import org.jspecify.annotations.NullMarked;
