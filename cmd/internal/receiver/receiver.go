// Package receiver sends a text to a URL of shoutrrr, and is the only package
// that imports it. URLs hold credentials and topics are secrets, so nothing
// that this package prints or returns as an error quotes either.
//
// Importing it replaces http.DefaultTransport: see transport.go.
package receiver

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/nicholas-fedor/shoutrrr/pkg/services/chat/discord"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/email/smtp"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/push/ntfy"
	"github.com/nicholas-fedor/shoutrrr/pkg/services/specialized/generic"
	"golang.org/x/sync/errgroup"
)

const (
	placeholder = "{topic}"
	timeout     = 10 * time.Second
	maxInFlight = 128
)

// A topic with other characters could change what the URL means.
var validTopic = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// URL is where messages go. Parse and ParseWithTopic make one.
type URL struct {
	service string
	raw     *string      // a pointer, so that fmt prints only an address where it does not call String
	login   *matrixLogin // nil unless the URL has a Matrix user and password
	timeout time.Duration

	// inFlight limits the goroutines that are inside shoutrrr. Its requests over HTTP all time out, but it waits for a
	// silent mail server until that closes the connection.
	inFlight *errgroup.Group
}

// String names only the service, such as "telegram".
func (u URL) String() string { return u.service }

// Link is the address that a player subscribes to, without the URL's user,
// password and query. It is empty if there is none: only ntfy has one, and a
// webhook with the topic in its path. Other paths may well hold a token.
func (u URL) Link(topic string) string {
	address, err := u.address(topic)
	if err != nil {
		return ""
	}
	service, err := newService(address)
	if err != nil {
		return ""
	}
	switch service := service.(type) {
	case *ntfy.Service:
		return service.Config.GetAPIURL()
	case *generic.Service:
		if beforeQuery, _, _ := strings.Cut(*u.raw, "?"); strings.Contains(beforeQuery, placeholder) {
			hook := service.Config.WebhookURL()
			return (&url.URL{Scheme: hook.Scheme, Host: hook.Host, Path: hook.Path, RawPath: hook.RawPath}).String()
		}
	}
	return ""
}

// Send tries once to deliver the text. The topic is empty for a URL from Parse.
// It returns within ten seconds, and at once when ctx ends; the error then wraps
// ctx's, and the text may still arrive. It is safe for concurrent use.
func (u URL) Send(ctx context.Context, topic, text string) error {
	limited, cancel := context.WithTimeout(ctx, u.timeout)
	defer cancel()

	// shoutrrr takes no context, so it gets a goroutine.
	done := make(chan error, 1)
	if !u.inFlight.TryGo(func() error { done <- u.send(limited, topic, text); return nil }) {
		done <- errNoAnswer
	}
	var err error
	select {
	case err = <-done:
	case <-limited.Done():
		err = errNoAnswer
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		err = ctx.Err()
	case limited.Err() != nil:
		err = errNoAnswer
	default:
		err = explain(err)
	}
	return fmt.Errorf("%s: %w", u.service, err)
}

func (u URL) send(ctx context.Context, topic, text string) (err error) {
	defer func() {
		if recover() != nil {
			err = errPanic
		}
	}()
	address, err := u.address(topic)
	if err != nil {
		return err
	}
	if u.login == nil {
		return sendTo(ctx, address, text)
	}
	token, err := u.login.accessToken(ctx, address)
	if err != nil {
		return err
	}
	address.User = url.UserPassword("", *token)
	err = sendTo(ctx, address, text)
	if errors.Is(err, statusFailure(401)) {
		u.login.forget(token)
	}
	return err
}

// sendTo makes a service for each message, because most of them change their own fields while they send.
func sendTo(ctx context.Context, address *url.URL, text string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	service, err := newService(address)
	if err != nil {
		return err
	}
	switch service := service.(type) {
	case *smtp.Service:
		service.Config.Subject = subject(service.Config, text)
	case *discord.Service:
		// When shoutrrr splits more than ten lines, the later ones overwrite the first.
		service.Config.SplitLines = false
	}
	replaceTransport(service)
	return service.Send(text, nil)
}

// address is the URL with the topic filled in.
func (u URL) address(topic string) (*url.URL, error) {
	if strings.Contains(*u.raw, placeholder) && !validTopic.MatchString(topic) {
		return nil, errTopic
	}
	address, err := url.Parse(strings.ReplaceAll(*u.raw, placeholder, topic))
	if err != nil {
		return nil, err
	}
	// net/url would silently drop an option with a semicolon in it.
	address.RawQuery = strings.ReplaceAll(address.RawQuery, ";", "%3B")
	_, err = url.ParseQuery(address.RawQuery)
	return address, err
}
