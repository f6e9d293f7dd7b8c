package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/pprof"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tsuefa/cmd/internal/server"
)

// meters are the figures that the lobby and the edge report as they go.
type meters struct {
	actions, commits prometheus.Histogram
	refusals         *prometheus.CounterVec
}

func newMeters() *meters {
	latency := func(name, help string) prometheus.Histogram {
		return prometheus.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.00025, 2, 14)})
	}
	return &meters{
		actions:  latency("tsuefa_action_seconds", "From a player's action to its answer."),
		commits:  latency("tsuefa_store_seconds", "One commit to the database."),
		refusals: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "tsuefa_refusals_total", Help: "Refused commands and connections."}, []string{"cause"}),
	}
}

func (m *meters) action(took time.Duration) { m.actions.Observe(took.Seconds()) }
func (m *meters) commit(took time.Duration) { m.commits.Observe(took.Seconds()) }
func (m *meters) refusal(cause string)      { m.refusals.WithLabelValues(cause).Inc() }

func (m *meters) registry(edge *server.Server) *prometheus.Registry {
	gauge := func(name, help string, read func() int) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.actions, m.commits, m.refusals,
		gauge("tsuefa_connections", "Open connections, handshakes included.", edge.Connections),
		gauge("tsuefa_sessions", "Sessions in the lobby and at tables.", func() int { return edge.Lobby.Stats().Sessions }),
		gauge("tsuefa_tables", "Open tables.", func() int { return edge.Lobby.Stats().Tables }),
		gauge("tsuefa_matches", "Running matches.", func() int { return edge.Lobby.Stats().Matches }),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	return registry
}

// serveHTTP serves metrics, health and profiles. No profile holds memory's contents.
func serveHTTP(at address, edge *server.Server, m *meters) (io.Closer, error) {
	listener, err := listenOn("--http", at)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry(edge), promhttp.HandlerOpts{}))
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

type health struct{ addressFlags }

const healthPatience = 3 * time.Second

// Run asks the SSH port for its name, and with --http the database too. An
// address without a host is this machine.
func (h *health) Run() error {
	err := checkSSH(string(h.Listen))
	if err == nil && h.HTTP != "" {
		err = checkHTTP(string(h.HTTP))
	}
	if err != nil {
		return fmt.Errorf("not healthy: %w", err)
	}
	fmt.Println("ok")
	return nil
}

func checkSSH(at string) error {
	conn, err := net.DialTimeout("tcp", at, healthPatience)
	if err != nil {
		return err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(healthPatience))
	fmt.Fprint(conn, "SSH-2.0-health\r\n")
	name, err := bufio.NewReader(io.LimitReader(conn, 256)).ReadString('\n')
	if name = strings.TrimSpace(name); err == nil && name != "SSH-2.0-"+server.Software {
		return fmt.Errorf("%s answers as %q", at, name)
	}
	return err
}

func checkHTTP(at string) error {
	client := http.Client{Timeout: healthPatience, Transport: &http.Transport{}} // never through a proxy
	response, err := client.Get("http://" + at + "/healthz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		why, _ := io.ReadAll(io.LimitReader(response.Body, 256))
		return fmt.Errorf("%s: %s", response.Status, strings.TrimSpace(string(why)))
	}
	return nil
}
