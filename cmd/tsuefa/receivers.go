package main

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"tsuefa/cmd/internal/receiver"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui"
)

type messageFlags struct {
	Notify   notifyURL    `reload:"" env:"TSUEFA_NOTIFY" placeholder:"URL" help:"Where to send a player's messages, such as ntfy://ntfy.example.org/{topic}."`
	Announce receiverURLs `reload:"" env:"TSUEFA_ANNOUNCE" placeholder:"URL" help:"The club's chat, which hears of seeks, tables and tournaments. Give it once for each chat."`
	Alert    receiverURLs `reload:"" env:"TSUEFA_ALERT" placeholder:"URL" help:"Where to tell the host of failing backups, a full disk and reports. Give it once for each."`
}

// notifyURL has no URL if the flag was not given.
type notifyURL struct{ url *receiver.URL }

func (n *notifyURL) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	if nextURL.Match(text) { // the second would become a part of the link that players see
		return errors.New("give only one URL")
	}
	url, err := receiver.ParseWithTopic(unescapeCommas(string(text)))
	n.url = &url
	return err
}

type receiverURLs []receiver.URL

// nextURL is a comma or a space that separates two. Any other comma belongs to a URL, as in a list of recipients.
var nextURL = regexp.MustCompile(`\\?[,\s]+([A-Za-z+]+://)`)

// Decode adds to those that the flag has had before.
func (r *receiverURLs) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("URL", &text); err != nil {
		return err
	}
	for raw := range strings.Lines(nextURL.ReplaceAllString(text, "\n$1")) {
		url, err := receiver.Parse(unescapeCommas(raw))
		if err != nil {
			return fmt.Errorf("URL %d: %w", len(*r)+1, err)
		}
		*r = append(*r, url)
	}
	return nil
}

func unescapeCommas(raw string) string { return strings.ReplaceAll(strings.TrimSpace(raw), `\,`, ",") }

var (
	anyURL         = regexp.MustCompile(`(?s)([A-Za-z+]+://).+`)
	quotedVariable = regexp.MustCompile(`(?s)(TSUEFA_(?:NOTIFY|ANNOUNCE|ALERT))=".*"`)
)

// hideURLs keeps credentials out of the flag parser's errors, which quote a wrong variable or an unexpected argument.
func hideURLs(err error, args []string) error {
	text := quotedVariable.ReplaceAllString(err.Error(), "$1")
	for _, arg := range args {
		if url := anyURL.FindStringSubmatch(arg); url != nil {
			text = strings.ReplaceAll(text, url[0], url[1]+"…")
		}
	}
	return errors.New(text)
}

// receivers returns the functions that send messages. Each calls front for the server's current name and address,
// which a reload may change.
func (f *messageFlags) receivers(front func(context.Context) tui.Options) (all lobby.Receivers) {
	sendTo := func(url receiver.URL) lobby.Send {
		return func(ctx context.Context, m protocol.Outgoing) error {
			var topic string
			if m.Phone != nil {
				topic = m.Phone.Topic
			}
			return url.Send(ctx, topic, tui.OutgoingText(m, front(ctx)))
		}
	}
	if url := f.Notify.url; url != nil {
		all.Notify, all.Link = sendTo(*url), url.Link
	}
	for _, url := range f.Announce {
		all.Announce = append(all.Announce, sendTo(url))
	}
	for _, url := range f.Alert {
		all.Alert = append(all.Alert, sendTo(url))
	}
	return all
}

// loopbackWarning warns if the ssh line in each message would lead its reader to their own machine.
func (s *serve) loopbackWarning() (warning string) {
	host := s.Listen.host()
	ip, _ := netip.ParseAddr(host) // a name is no loopback address
	if len(s.describeReceivers()) > 0 && s.PublicAddress.host == "" && (host == "localhost" || ip.IsLoopback()) {
		return "messages will tell people to connect to " + host + ": set --public-address"
	}
	return ""
}

// describeReceivers names each receiver's service, and nothing else of its URL.
func (f *messageFlags) describeReceivers() (lines []string) {
	if f.Notify.url != nil {
		lines = append(lines, fmt.Sprint("--notify: ", f.Notify.url))
	}
	for i, url := range f.Announce {
		lines = append(lines, fmt.Sprintf("--announce %d: %v", i+1, url))
	}
	for i, url := range f.Alert {
		lines = append(lines, fmt.Sprintf("--alert %d: %v", i+1, url))
	}
	return lines
}
