package tictactoe.platform.db;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/**
 * One of the bot's tables.
 *
 * @param seeded how many rows the migrations put in it
 */
record TableShape(String name, List<String> columns, long seeded) {
    private static final Sqlite MODEL = new Sqlite("jdbc:sqlite::memory:");

    /**
     * The tables of a format, each after those that it refers to. They are read from a new database in memory, since
     * a host's may hold tables that are not the bot's.
     */
    static List<TableShape> allOf(int format) {
        return Catalog.visit(MODEL, handle -> {
            Migrations.migrate(MODEL, handle, format);
            Set<String> ordered = new LinkedHashSet<>();
            Catalog.tables(handle).forEach(name -> addAfterParents(handle, name, ordered));
            List<TableShape> tables = new ArrayList<>();
            for (String name : ordered) {
                List<String> columns = handle.select("SELECT name FROM pragma_table_info(?) ORDER BY cid", name)
                        .mapTo(String.class)
                        .list();
                tables.add(new TableShape(name, columns, Catalog.count(handle, name)));
            }
            return tables;
        });
    }

    String quoted() {
        return Catalog.quote(name);
    }

    String quotedColumns() {
        return columns.stream().map(Catalog::quote).collect(joining(", "));
    }

    private static void addAfterParents(Handle handle, String name, Set<String> ordered) {
        handle.select("SELECT \"table\" FROM pragma_foreign_key_list(?) WHERE \"table\" <> ?", name, name)
                .mapTo(String.class)
                .list()
                .forEach(parent -> addAfterParents(handle, parent, ordered));
        ordered.add(name);
    }
}
