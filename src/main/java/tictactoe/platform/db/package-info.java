/** Connections, transactions, migrations and copies. */
@NullMarked
package tictactoe.platform.db;

import org.jspecify.annotations.NullMarked;
