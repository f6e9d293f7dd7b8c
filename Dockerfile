ARG BUILDER=golang:1.26

FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /out/tsuefa ./cmd/tsuefa \
    && go run ./cmd/release -notices > /out/THIRD-PARTY-NOTICES \
    && mkdir /out/data

FROM scratch
COPY --from=build /out/tsuefa /out/THIRD-PARTY-NOTICES /
# For messages that are sent over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The image has no /tmp, and SQLite may want one for a large sort.
ENV TSUEFA_DATA=/data SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 2222
HEALTHCHECK --interval=30s --timeout=10s --start-period=15s CMD ["/tsuefa", "health"]
ENTRYPOINT ["/tsuefa"]
