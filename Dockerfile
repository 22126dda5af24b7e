FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY pom.xml ./
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -Dquick package

FROM eclipse-temurin:25-jre
WORKDIR /app
# A new named volume takes its owner from this folder.
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin bot \
    && install -d -o bot -g bot data
COPY --from=build /build/target/tictactoe-bot.jar ./
USER 10001
VOLUME /app/data
ENV TICTACTOE_HTTP_ADDRESS=0.0.0.0 TICTACTOE_HTTP_PORT=8080
# The exec form makes the JVM PID 1, so that `docker stop` reaches it.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "-jar", "tictactoe-bot.jar"]
