# The jar is the same on every platform, so Maven need not run under emulation.
FROM --platform=$BUILDPLATFORM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY pom.xml ./
COPY src/main src/main
COPY src/build src/build
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -Dquick package

FROM eclipse-temurin:25-jre
WORKDIR /app
# A new named volume takes its owner from this folder.
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin bot \
    && install -d -o bot -g bot data
COPY --from=build /build/target/tictactoe-bot.jar /build/target/tictactoe-bot.classlis[t] ./
COPY config/jvm.options config/
# COPY keeps the modes of the clone, which may be for its owner alone.
RUN chmod -R a+rX config
# The class-data archive fits only the Java that made it. Without one the bot just starts more slowly.
RUN java @config/jvm.options -Xshare:dump -XX:SharedClassListFile=tictactoe-bot.classlist \
    -XX:SharedArchiveFile=tictactoe-bot.jsa -cp tictactoe-bot.jar || rm -f tictactoe-bot.jsa
USER 10001
VOLUME /app/data
ENV TICTACTOE_HTTP_ADDRESS=0.0.0.0 TICTACTOE_HTTP_PORT=8080
# Bash speaks the HTTP itself, because the base image promises neither curl nor wget.
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$TICTACTOE_HTTP_PORT && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [[ $status == 200 ]]"]
# The exec form makes the JVM PID 1, so that `docker stop` reaches it.
ENTRYPOINT ["java", "@config/jvm.options", "-XX:SharedArchiveFile=tictactoe-bot.jsa", "-jar", "tictactoe-bot.jar"]
