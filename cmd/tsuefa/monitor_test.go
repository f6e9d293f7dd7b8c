package main

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/pprof"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

func (h *host) monitor() string { return h.awaitLog(`monitoring on http://(\S+)`) }

func (h *host) get(path string) string {
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}} // see package receiver
	response, err := client.Get("http://" + h.monitor() + path)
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
		return got.Status == 0 || time.Since(began) < healthTimeout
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

func TestABarePortIsOnLoopbackAndEveryRefusalIsCountedFromZero(t *testing.T) {
	h := start(t, "--http", "0")
	contains(t, h.monitor(), "127.0.0.1:")
	causes := inTables(doc(t, "protocol.md"), "## Error codes")
	maps.Copy(causes, inSource(t, `\bcause\w+ += "(\w+)"`, "cmd/internal/server"))
	metrics := h.get("/metrics")
	for cause := range causes {
		if !strings.Contains(metrics, `tsuefa_refusals_total{cause="`+cause+`"} 0`) {
			t.Error("not counted from 0:", cause)
		}
	}
}

func TestProfilesGoToNoOtherMachine(t *testing.T) {
	for peer, want := range map[string]int{
		"127.0.0.1:1": http.StatusOK, "[::1]:1": http.StatusOK, "192.0.2.1:1": http.StatusForbidden, "[2001:db8::1]:1": http.StatusForbidden,
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/debug/pprof/", nil), httptest.NewRecorder()
		request.RemoteAddr = peer
		if onlyFromLoopback(pprof.Index)(response, request); response.Code != want {
			t.Error(peer, response.Code)
		}
	}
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
