/** The stores, in SQL, and the database under them. */
@NullMarked
package tictactoe.storage;

import org.jspecify.annotations.NullMarked;
