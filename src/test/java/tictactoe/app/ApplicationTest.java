package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplicationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "interactions_endpoint_url": null, "install_params": null                                  | 0
            "interactions_endpoint_url": "https://example.invalid"                                     | 1
            "bot_require_code_grant": true                                                             | 1
            "install_params": {"scopes": ["bot"]}                                                      | 0
            "install_params": {"scopes": []}, "custom_install_url": "https://example.invalid"          | 0
            "integration_types_config": {"0": {"oauth2_install_params": {"scopes": ["identify"]}}}     | 1
            "integration_types_config": {"0": {}, "1": {"oauth2_install_params": {"scopes": ["identify"]}}} | 0
            "integration_types_config": {"1": {}} | 1
            """)
    void onlyASettingThatGetsInTheWayFails(String fields, int failures) {
        assertThat(Application.parse("{\"id\": \"1\", " + fields + "}").checks())
                .filteredOn(check -> !check.passed())
                .hasSize(failures);
    }
}
