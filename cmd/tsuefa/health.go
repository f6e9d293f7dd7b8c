package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"tsuefa/cmd/internal/server"
)

type health struct {
	addressFlags
	configFlag
}

const healthTimeout = 3 * time.Second

// Run asks at the SSH port, and with --http there too. An address without a
// host is this machine.
func (h *health) Run(config *configFile) error {
	err := server.AskHealth(string(h.Listen), healthTimeout)
	if err == nil && h.HTTP != "" {
		err = checkHTTP(string(h.HTTP))
	}
	if hint := config.packageHint(); err != nil && hint != "" && config.leftToFile["listen"] {
		return fmt.Errorf("not healthy: %w; %s", err, hint)
	}
	if err != nil {
		return fmt.Errorf("not healthy: %w", err)
	}
	fmt.Println("ok")
	return nil
}

func checkHTTP(at string) error {
	client := http.Client{Timeout: healthTimeout, Transport: &http.Transport{}} // never through a proxy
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
