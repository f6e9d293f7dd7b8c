package main

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"tsuefa/cmd/internal/backups"
	"tsuefa/cmd/internal/server"
	"tsuefa/lobby"
)

// meters are the figures that the lobby and the edge report as they go.
type meters struct {
	actions, steps, commits prometheus.Histogram
	refusals, messages      *prometheus.CounterVec
	longestStep             atomic.Int64 // a time.Duration
}

func newMeters() *meters {
	latency := func(name, help string) prometheus.Histogram {
		return prometheus.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.00025, 2, 14)})
	}
	m := &meters{
		actions:  latency("tsuefa_action_seconds", "From a player's action to its answer."),
		steps:    latency("tsuefa_step_seconds", "One step of the lobby's loop, during which all other commands wait."),
		commits:  latency("tsuefa_store_seconds", "One commit to the database."),
		refusals: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "tsuefa_refusals_total", Help: "Refused commands and connections."}, []string{"cause"}),
		messages: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "tsuefa_messages_total", Help: "Tries to send a message."}, []string{"to", "result"}),
	}
	for _, to := range []string{"notify", "announce", "alert"} {
		m.messages.WithLabelValues(to, "sent")
		m.messages.WithLabelValues(to, "failed")
	}
	for _, cause := range server.RefusalCauses() {
		m.refusals.WithLabelValues(cause) // a rate misses the first refusal unless the count was 0 before it
	}
	return m
}

func (m *meters) action(took time.Duration) { m.actions.Observe(took.Seconds()) }
func (m *meters) commit(took time.Duration) { m.commits.Observe(took.Seconds()) }
func (m *meters) refusal(cause string)      { m.refusals.WithLabelValues(cause).Inc() }

func (m *meters) message(to lobby.Channel, failure error) {
	result := "sent"
	if failure != nil {
		result = "failed"
	}
	m.messages.WithLabelValues(string(to), result).Inc()
}

// step is called only by the loop, so nothing can come between the comparison and the store.
func (m *meters) step(took time.Duration) {
	if m.steps.Observe(took.Seconds()); took > time.Duration(m.longestStep.Load()) {
		m.longestStep.Store(int64(took))
	}
}

func (m *meters) registry(edge *server.Server, keeper *backups.Keeper) *prometheus.Registry {
	gauge := func(name, help string, read func() int) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.actions, m.steps, m.commits, m.refusals, m.messages,
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "tsuefa_longest_step_seconds", Help: "The longest of those since the start."},
			func() float64 { return time.Duration(m.longestStep.Load()).Seconds() }),
		gauge("tsuefa_connections", "Open connections, handshakes included.", edge.Connections),
		gauge("tsuefa_sessions", "Sessions in the lobby and at tables.", func() int { return edge.Lobby.Stats().Sessions }),
		gauge("tsuefa_tables", "Open tables.", func() int { return edge.Lobby.Stats().Tables }),
		gauge("tsuefa_matches", "Running matches.", func() int { return edge.Lobby.Stats().Matches }),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "tsuefa_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": versionName()}},
			func() float64 { return 1 }),
		databaseMetrics{edge.Lobby}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	if keeper.Every > 0 {
		registry.MustRegister(backupMetrics(keeper)...)
	}
	return registry
}

// databaseMetrics asks the database once for each scrape.
type databaseMetrics struct{ lobby *lobby.Lobby }

// Describe leaves the metrics undeclared, which lets Collect leave them out.
func (databaseMetrics) Describe(chan<- *prometheus.Desc) {}

// Collect sends nothing if the database does not answer: the other metrics matter most then.
func (c databaseMetrics) Collect(metrics chan<- prometheus.Metric) {
	counted, err := c.lobby.Census()
	if err != nil {
		return
	}
	gauge := func(name, help string, value float64) {
		metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), prometheus.GaugeValue, value)
	}
	gauge("tsuefa_accounts", "Accounts.", float64(counted.Accounts))
	gauge("tsuefa_active_players", "Accounts that have come in the last 30 days.", float64(counted.ActivePlayers))
	gauge("tsuefa_seeks", "Live and daily seeks that wait for an opponent.", float64(counted.Seeks))
	gauge("tsuefa_daily_matches", "Running daily matches.", float64(counted.DailyMatches))
	gauge("tsuefa_messages_waiting", "What the outbox has yet to send.", float64(counted.Outgoing))
	gauge("tsuefa_database_bytes", "The size of the database.", float64(counted.DatabaseBytes))
}

func backupMetrics(keeper *backups.Keeper) []prometheus.Collector {
	age := func() float64 {
		if last := keeper.Last(); !last.IsZero() {
			return time.Since(last).Seconds()
		}
		return math.Inf(1) // so that an alert on an old backup also fires if there is no backup
	}
	return []prometheus.Collector{
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "tsuefa_backup_age_seconds", Help: "Since the last good scheduled backup."}, age),
		prometheus.NewCounterFunc(prometheus.CounterOpts{Name: "tsuefa_backup_failures_total", Help: "Scheduled backups that failed."},
			func() float64 { return float64(keeper.Failures()) }),
	}
}
