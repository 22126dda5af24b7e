package host;

import javax.sql.DataSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cache.CacheManager;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;

/** Prints what Spring Boot has chosen and done, and then runs the game. */
@SpringBootApplication
@EnableCaching
public class SpringHost {
    public static void main(String[] args) throws InterruptedException {
        ApplicationContext spring = SpringApplication.run(SpringHost.class, args);
        System.out.println("pool " + spring.getBean(DataSource.class).getClass().getName());
        System.out.println("cache " + spring.getBean(CacheManager.class).getClass().getSimpleName());
        System.out.println("tables " + spring.getBean(JdbcTemplate.class)
                .queryForList("SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC'", String.class));
        PlainHost.main(args);
    }
}
