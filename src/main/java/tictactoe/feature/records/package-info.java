/** Ratings, tables and stats. */
@NullMarked
package tictactoe.feature.records;

import org.jspecify.annotations.NullMarked;
