package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"reflect"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // the container image and Windows have no zones of their own
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"tsuefa/cmd/internal/hostfile"
	"tsuefa/lobby"
)

// count is a flag's whole number.
type count int

// Decode takes the next word whatever it looks like, so that -1 gets a clear answer.
func (c *count) Decode(ctx *kong.DecodeContext) error {
	text := ctx.Scan.Pop().String()
	n, err := strconv.ParseUint(text, 10, 25)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, 1<<25-1)
	}
	*c = count(n)
	return nil
}

// decodePath reads a flag with the tag type:"path".
func decodePath(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("path", &text); err != nil {
		return err
	}
	if text == "" && ctx.Value.Tag.Has("nonempty") {
		return errors.New("the value is empty: give a path, or leave the setting out")
	}
	path, err := hostfile.Path(text)
	target.SetString(path)
	return err
}

// duration is a flag's length of time, which may be in days.
type duration time.Duration

func (s *duration) UnmarshalText(text []byte) error {
	d, err := lobby.ParsePeriod(string(text))
	if err != nil || d < 0 {
		return fmt.Errorf("%q is not a time such as 45s, 12h or 30d", text)
	}
	*s = duration(d)
	return nil
}

// timeZone is a flag's time zone. Its location is nil if none was given.
type timeZone struct{ location *time.Location }

func (z *timeZone) UnmarshalText(text []byte) (err error) {
	if z.location, err = time.LoadLocation(string(text)); err != nil || len(text) == 0 {
		return fmt.Errorf("%q is not a time zone such as Europe/Berlin or UTC", text)
	}
	return nil
}

// displayText is a flag's text that players get to see.
type displayText string

func (l *displayText) UnmarshalText(text []byte) error {
	const longest = 300
	*l = displayText(strings.Join(strings.Fields(string(text)), " "))
	// The flag parser has replaced each byte that was not UTF-8 with RuneError.
	if strings.ContainsRune(string(*l), utf8.RuneError) || strings.ContainsFunc(string(*l), unicode.IsControl) || utf8.RuneCountInString(string(*l)) > longest {
		return fmt.Errorf("give plain UTF-8 text of at most %d characters", longest)
	}
	return nil
}

// address is where to listen. A bare port stands for that port on every interface.
type address string

func (a *address) UnmarshalText(text []byte) error {
	if *a = address(text); isPort(string(text)) {
		*a = ":" + *a
	}
	if _, port, err := net.SplitHostPort(string(*a)); *a != "" && (err != nil || !isPort(port)) {
		return fmt.Errorf("%q is not an address such as :2222, 127.0.0.1:2222 or [::1]:2222", text)
	}
	return nil
}

// httpAddress is an address whose bare port is on loopback, because what it serves has no password.
type httpAddress address

func (a *httpAddress) UnmarshalText(text []byte) error {
	if isPort(string(text)) {
		text = append([]byte("127.0.0.1:"), text...)
	}
	return (*address)(a).UnmarshalText(text)
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

// host is the name by which this machine reaches what listens there.
func (a address) host() string {
	host, _, _ := net.SplitHostPort(string(a))
	if ip, err := netip.ParseAddr(host); host == "" || err == nil && ip.IsUnspecified() {
		return "localhost"
	}
	return host
}

// publicAddress is what players connect to. Its port is 0 if none was given.
type publicAddress struct {
	host string
	port int
}

func (p *publicAddress) UnmarshalText(text []byte) error {
	host, port, err := net.SplitHostPort(string(text))
	if err != nil {
		host = strings.Trim(string(text), "[]")
	}
	*p = publicAddress{host: host}
	p.port, _ = strconv.Atoi(port)
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_", r)
	}
	_, notIP := netip.ParseAddr(host)
	if notIP != nil && (strings.ContainsFunc(host, odd) || strings.HasPrefix(host, "-")) || err == nil && (host == "" || !isPort(port) || p.port == 0) {
		return fmt.Errorf("%q is not a host such as play.example.org or play.example.org:2222", text)
	}
	return nil
}

// network is an address, or a range of them.
type network netip.Prefix

func (n *network) UnmarshalText(text []byte) error {
	word := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(word)
	if ip, notIP := netip.ParseAddr(word); notIP == nil {
		prefix, err = ip.Unmap().Prefix(ip.Unmap().BitLen())
	}
	if err != nil {
		return fmt.Errorf("%q is not an address such as 10.0.0.5 or a range such as 10.0.0.0/8", text)
	}
	*n = network(prefix)
	return nil
}
