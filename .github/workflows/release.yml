# For a tag such as v1.2.0: static binaries and packages on the release's page, and the container image on ghcr.io.
# A tag such as v1.2.0-rc.1 makes a prerelease, and does not move the image's `latest`.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the crate's version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Build the binary and the package
        env:
          DEBFULLNAME: ${{ github.actor }}
          DEBEMAIL: ${{ github.actor_id }}+${{ github.actor }}@users.noreply.github.com
        run: |
          rustup update stable
          rustup default stable
          sudo apt-get update
          sudo apt-get install -y debhelper
          docs/deploy/package
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.arch }}
          path: target/dist
      - name: Build and push this architecture's image
        env:
          TOKEN: ${{ github.token }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$ARCH"
          rm -rf target
          docker build --file docs/deploy/Containerfile --tag "$image" .
          docker run --rm "$image" --version
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker push "$image"

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      PRERELEASE: ${{ contains(github.ref_name, '-') }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
      - name: Publish the files
        run: |
          # GitHub would rename a prerelease's package, whose name holds a tilde.
          for file in sheepstack*; do [[ $file != *~* ]] || mv "$file" "${file//\~/-}"; done
          sha256sum sheepstack* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes --prerelease="$PRERELEASE" \
            sheepstack* SHA256SUMS
      - name: Publish one image for both architectures
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          tags=(--tag "$image:$GITHUB_REF_NAME")
          [[ $PRERELEASE == true ]] || tags+=(--tag "$image:latest")
          docker buildx imagetools create "${tags[@]}" "$image:$GITHUB_REF_NAME"-{amd64,arm64}
