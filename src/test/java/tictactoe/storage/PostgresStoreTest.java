package tictactoe.storage;

import org.junit.jupiter.api.AutoClose;

class PostgresStoreTest extends StoreSuite {
    @AutoClose
    private final ScratchPostgres postgres = new ScratchPostgres();

    @Override
    String url() {
        return postgres.url();
    }
}
