# Publishes the image of a tag such as v0.2.0. See "Releasing" in CONTRIBUTING.md for what it needs.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read
  packages: write

jobs:
  try:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - name: Build the image, and see it start
        run: |
          docker build --tag sprigbook .
          docker run --detach --name sprigbook --publish 127.0.0.1:4000:4000 sprigbook
          curl --fail --retry 60 --retry-delay 2 --retry-all-errors http://127.0.0.1:4000/readyz
          docker exec sprigbook sprigbook doctor

  publish:
    needs: try
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ${{ vars.IMAGE_REGISTRY }}
          username: ${{ vars.IMAGE_USER || github.actor }}
          password: ${{ secrets.IMAGE_PASSWORD || github.token }}
      - id: names
        uses: docker/metadata-action@v5
        with:
          images: ${{ vars.IMAGE_REGISTRY }}/${{ github.repository }}
          tags: |
            type=semver,pattern={{version}}
            type=semver,pattern={{major}}.{{minor}}
      - uses: docker/build-push-action@v6
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
