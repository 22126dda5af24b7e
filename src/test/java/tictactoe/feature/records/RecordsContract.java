package tictactoe.feature.records;

import org.junit.jupiter.api.BeforeEach;
import tictactoe.storage.DatabaseContract;

/** The ground that the tests of stored records share. */
abstract class RecordsContract extends DatabaseContract {
    RecordStore records;

    @BeforeEach
    void openRecords() {
        records = new RecordStore(database);
    }

    Stats statsOf(long member) {
        return new RecordsFixture(database).statsOf(member);
    }
}
