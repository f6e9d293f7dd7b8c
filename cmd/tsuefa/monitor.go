package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tsuefa/cmd/internal/server"
)

// serveHTTP serves metrics, health and profiles. No profile holds memory's contents.
func serveHTTP(at address, edge *server.Server, metrics prometheus.Gatherer) (io.Closer, error) {
	listener, err := listenOn("--http", at)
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
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	monitor := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go monitor.Serve(listener) //nolint:errcheck // it returns when it is closed
	edge.Log.Info("monitoring on http://" + listener.Addr().String())
	return monitor, nil
}
