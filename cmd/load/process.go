package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// process is a server under measurement, with the terminals connected to it.
type process struct {
	cmd       *exec.Cmd
	address   string
	startedIn time.Duration
	terminals []*terminal
}

var listening = regexp.MustCompile(`listening address=(127\.0\.0\.1:\d+)`)

// startServer starts the real binary on a data folder of the given name.
func (b *bench) startServer(folder string) (*process, error) {
	return b.start(b.binary, "--listen=127.0.0.1:0", "--unlimited", "--http="+b.HTTP, "--data="+filepath.Join(b.dir, folder))
}

func (b *bench) start(program string, args ...string) (*process, error) {
	p, began := &process{cmd: exec.CommandContext(b.ctx, program, args...)}, time.Now()
	log, err := p.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	var said []string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			p.address, p.startedIn = found[1], time.Since(began)
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return p, nil
		}
		said = append(said, lines.Text())
	}
	return nil, errors.Join(fmt.Errorf("the server did not start: %s", strings.Join(said, "\n")), p.cmd.Wait())
}

func (p *process) stop() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait() // it says that it was killed
	p.keep(0)
}

// shutDown stops the server as a host would.
func (p *process) shutDown() error {
	defer p.keep(0)
	return errors.Join(p.cmd.Process.Signal(os.Interrupt), p.cmd.Wait())
}

// keep hangs up all but the first terminals.
func (p *process) keep(n int) {
	for _, t := range p.terminals[n:] {
		t.close()
	}
	p.terminals = slices.Clone(p.terminals[:n])
}

// firstNumber reads a number from a file of /proc. It is 0 once the process has
// gone, which its terminals report.
func firstNumber(path string, field int) int64 {
	text, _ := os.ReadFile(path)
	if fields := strings.Fields(string(text)); field < len(fields) {
		n, _ := strconv.ParseInt(fields[field], 10, 64)
		return n
	}
	return 0
}

// resident returns the process's resident memory in bytes.
func (p *process) resident() int64 {
	return firstNumber(fmt.Sprintf("/proc/%d/statm", p.cmd.Process.Pid), 1) * int64(os.Getpagesize())
}

// cpu returns how long the process's threads have run.
func (p *process) cpu() time.Duration { return cpuOf(p.cmd.Process.Pid) }

func cpuOf(pid int) (used time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		used += time.Duration(firstNumber(thread, 0))
	}
	return used
}
