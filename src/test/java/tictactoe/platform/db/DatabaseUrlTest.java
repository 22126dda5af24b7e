package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

class DatabaseUrlTest {
    @Test
    void aJdbcAddressRefusesWhatOnlyLibpqWouldHonour() {
        assertThatThrownBy(() -> DatabaseUrl.toJdbc("jdbc:postgresql://db/games?user=bot&sslrootcert=system"))
                .hasMessageContaining("sslrootcert=system");
        assertThat(DatabaseUrl.toJdbc("jdbc:postgresql://db/games?sslrootcert=system.pem"))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            JDBC:SQLite:Games.db                        | jdbc:sqlite:Games.db
            jdbc:postgresql://db/games?password=a+b     | jdbc:postgresql://db/games?password=a+b
            postgres://bot:pw@db:6543/games             | jdbc:postgresql://db:6543/games?user=bot&password=pw
            PostgreSQL://bot@my_db/games?sslmode=require | jdbc:postgresql://my_db/games?user=bot&sslmode=require
            postgres://bot:pw@[::1]:5432/games          | jdbc:postgresql://[::1]:5432/games?user=bot&password=pw
            postgres://bot:pw@db                        | jdbc:postgresql://db/bot?user=bot&password=pw
            postgres://one:1,two:2/games                | jdbc:postgresql://one:1,two:2/games
            postgres://db/games?channel_binding=require | jdbc:postgresql://db/games?channelBinding=require
            postgres://db/games?options=endpoint%3Dep-1 | jdbc:postgresql://db/games?options=endpoint%3Dep-1
            postgres://db/games?sslrootcert=system      | jdbc:postgresql://db/games?sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory
            postgres://db/games?ssl=true                | jdbc:postgresql://db/games?sslmode=require
            postgres://db/g?sslmode=require&sslrootcert=/ca.pem | jdbc:postgresql://db/g?sslmode=verify-ca&sslrootcert=/ca.pem
            postgres://a,b/g?target_session_attrs=read-write | jdbc:postgresql://a,b/g?targetServerType=primary
            postgres://db:1/g?host=other&dbname=h       | jdbc:postgresql://other:1/h
            postgres:///g?host=a,::1&port=7&sslsni=1    | jdbc:postgresql://a:7,[::1]:7/g
            postgres://db/g?prepareThreshold=0          | jdbc:postgresql://db/g?prepareThreshold=0
            """)
    void anAddressBecomesAJdbcUrl(String address, String url) {
        assertThat(DatabaseUrl.toJdbc(address)).contains(url);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a+b             | a+b
            p%40ss%2F%3F%25 | p@ss/?%
            p@ss:w#rd       | p@ss:w#rd
            a&b=c$1 d       | a&b=c$1 d
            100%            | 100%
            s%C3%BCß        | süß
            """)
    void theDriverGetsThePasswordThatWasMeant(String written, String meant) {
        var driver = new PGSimpleDataSource();

        driver.setUrl(DatabaseUrl.toJdbc("postgres://bot%40home:" + written + "@db/games")
                .orElseThrow());

        assertThat(driver).extracting("user", "password", "databaseName").containsExactly("bot@home", meant, "games");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "games.db",
                "jdbc:sqlite:",
                "mysql://bot:pw@db/games",
                "postgres://",
                "postgres:///games",
                "postgres://bot:pw/games",
                "postgres://bot:12/34@db/games",
                "postgres://bot:12?34@db/games"
            })
    void whatCouldPutAPasswordInTheWrongPlaceOrIsNoAddressIsRefused(String text) {
        assertThat(DatabaseUrl.toJdbc(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sslrootcert=system&sslmode=require",
                "sslcrl=s3cret",
                "hostaddr=10.0.0.1",
                "host=/run/s3cret",
                "port=s3cret",
                "service=s3cret",
                "passfile=s3cret",
                "target_session_attrs=standby",
                "ssl=false",
                "sslmode=s3cret",
                "ssl_min_protocol_version=TLSv1.3",
                "sslnegotiation=direct",
                "replication=database",
                "pgbouncer=true"
            })
    void aParameterThatWouldNotMeanWhatItDoesToPsqlIsRefusedByName(String query) {
        assertThatThrownBy(() -> DatabaseUrl.toJdbc("postgres://bot:s3cret@db/games?" + query))
                .hasMessageContaining(query.substring(0, query.indexOf('=')))
                .hasMessageNotContaining("s3cret");
    }
}
