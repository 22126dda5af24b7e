# The repository's variable REGISTRY names the host that takes the images. See CONTRIBUTING.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  verify:
    uses: ./.github/workflows/ci.yml

  jar:
    needs: verify
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: mvn -B -q -Dquick package
      - name: Check that the tag is the jar's version
        run: |
          version=$(java -jar target/tictactoe-bot.jar --version)
          if [ "$version" != "tictactoe-bot ${GITHUB_REF_NAME#v}" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pom.xml builds $version."
            exit 1
          fi
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/tictactoe-bot.jar config/jvm.options

  images:
    needs: jar
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    steps:
      # Without it, the login would take GitHub's token to Docker's default registry.
      - name: Require a registry
        if: vars.REGISTRY == ''
        run: |
          echo "::error::Set the repository's variable REGISTRY to the host that takes the images."
          exit 1
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ${{ vars.REGISTRY }}
          username: ${{ vars.REGISTRY_USER || github.actor }}
          password: ${{ secrets.REGISTRY_PASSWORD || github.token }}
      - id: names
        uses: docker/metadata-action@v6
        with:
          images: ${{ vars.REGISTRY }}/${{ github.repository }}
          tags: type=semver,pattern={{version}}
      - uses: docker/build-push-action@v7
        with:
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
