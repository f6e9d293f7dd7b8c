package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/pprof"
	"net/netip"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tsuefa/cmd/internal/server"
)

// serveHTTP serves metrics, health and profiles. No profile holds memory's contents.
func serveHTTP(at httpAddress, edge *server.Server, metrics prometheus.Gatherer) (io.Closer, error) {
	listener, err := listenOn("--http", address(at))
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(metrics, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := edge.Lobby.Check(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	mux.Handle("/debug/pprof/", onlyFromLoopback(pprof.Index))
	mux.Handle("/debug/pprof/profile", onlyFromLoopback(pprof.Profile))
	mux.Handle("/debug/pprof/trace", onlyFromLoopback(pprof.Trace))
	monitor := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go monitor.Serve(listener) //nolint:errcheck // it returns when it is closed
	edge.Log.Info("monitoring on http://" + listener.Addr().String())
	return monitor, nil
}

// onlyFromLoopback keeps profiles from other machines, which may need the metrics on
// the same port. Taking a profile slows the server.
func onlyFromLoopback(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if peer, _ := netip.ParseAddrPort(r.RemoteAddr); !peer.Addr().IsLoopback() {
			http.Error(w, "profiles are served only to localhost", http.StatusForbidden)
			return
		}
		handler(w, r)
	}
}
