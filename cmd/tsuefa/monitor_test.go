package main

import (
	"io"
	"net/http"
	"regexp"
	"strconv"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

func (h *host) monitor() string { return h.awaitLog(`monitoring on http://(\S+)`) }

func (h *host) get(path string) string {
	response, err := http.Get("http://" + h.monitor() + path)
	check(h.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(h.t, err)
	return string(body)
}

func (h *host) metric(name string) float64 {
	h.t.Helper()
	found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(h.get("/metrics"))
	if found == nil {
		h.t.Fatal("no metric", name)
	}
	value, err := strconv.ParseFloat(found[1], 64)
	check(h.t, err)
	return value
}

// health asks again if the command's few seconds were too short for a busy machine.
func (h *host) health(args ...string) (got sshtest.Outcome) {
	eventually(h.t, "an answer in time", func() bool {
		began := time.Now()
		got = run(h.t, "", append([]string{"health", "--listen", h.address}, args...)...)
		return got.Status == 0 || time.Since(began) < healthPatience
	})
	return got
}

func TestMetricsHealthAndProfiles(t *testing.T) {
	h := start(t, "--http", "127.0.0.1:0")
	b := h.guest().Bot(t)
	b.OK("new duel bots=easy")
	b.OK("setup RPSRDCPS")
	b.Refused("dance", "unknown_command")
	contains(t, h.get("/metrics"), "tsuefa_sessions 1\n", "tsuefa_matches 1\n", "tsuefa_connections 1\n", `tsuefa_build_info{version="`,
		"tsuefa_action_seconds_count 1\n", "tsuefa_store_seconds_count", `tsuefa_refusals_total{cause="unknown_command"} 1`)
	contains(t, h.get("/healthz"), "ok")
	contains(t, h.get("/debug/pprof/goroutine?debug=1"), "goroutine profile")

	succeeds(t, h.health("--http", h.monitor()), "ok")
	fails(t, run(t, "", "health", "--listen", h.monitor()), "not healthy")
}

func TestTheCommunityIsCounted(t *testing.T) {
	h := start(t, "--http", "127.0.0.1:0")
	h.player("anna").Bot(t).OK("play duel")
	h.player("boris").Bot(t)
	contains(t, h.get("/metrics"), "tsuefa_accounts 2\n", "tsuefa_active_players 2\n", "tsuefa_seeks 1\n", "tsuefa_daily_matches 0\n")
	if size := h.metric("tsuefa_database_bytes"); size < 4096 {
		t.Fatal(size)
	}
}

func TestHealthNamesAFullDiskUntilThereIsRoom(t *testing.T) {
	h := start(t, "--http", "127.0.0.1:0")
	b := h.player("anna").Bot(t)
	h.limitFiles("4096")
	b.Refused("name annushka", "storage")
	contains(t, h.get("/healthz"), "the disk is full")
	fails(t, h.health(), "the disk is full")

	h.limitFiles("unlimited")
	eventually(t, "health, with nobody playing", func() bool { return h.get("/healthz") == "ok\n" })
	succeeds(t, h.health(), "ok")
}
