/** Connections, dialects, migrations and backups. */
@NullMarked
package tictactoe.storage.db;

import org.jspecify.annotations.NullMarked;
