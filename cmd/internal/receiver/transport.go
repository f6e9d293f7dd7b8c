package receiver

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/nicholas-fedor/shoutrrr/pkg/services/push/ntfy"
	"github.com/nicholas-fedor/shoutrrr/pkg/types"
	"github.com/nicholas-fedor/shoutrrr/pkg/util/jsonclient"
)

const (
	maxAnswerBytes     = 1 << 20
	maxIdleConnections = 64 // for each host; with fewer than there are senders, most messages would use up a port
)

var (
	verifying    = newTransport(false)
	notVerifying = newTransport(true) // for a URL that asks not to check the certificate
)

// Most services send through net/http's defaults and can be given no other
// client. Other code in this program must therefore bring its own Transport.
func init() {
	http.DefaultTransport = verifying
	jsonclient.DefaultClient = telegramClient{jsonclient.DefaultClient}
}

// transport gives each request a timeout and each answer a greatest size. Any
// status but 2xx is an error, so no redirect is followed: it would turn a POST
// into a GET without the message, or take the credentials elsewhere. Its errors
// are never temporary ones, which Discord's service would retry for minutes.
type transport struct {
	connections *http.Transport
	timeout     time.Duration
}

func newTransport(skipVerify bool) transport {
	return transport{timeout: timeout, connections: &http.Transport{
		Proxy: http.ProxyFromEnvironment,
		// Connecting goes on after its request has ended, so it has timeouts of its own.
		DialContext:         (&net.Dialer{Timeout: timeout}).DialContext,
		TLSHandshakeTimeout: timeout,
		TLSClientConfig:     &tls.Config{InsecureSkipVerify: skipVerify},
		MaxIdleConnsPerHost: maxIdleConnections,
		IdleConnTimeout:     time.Minute,
		// Without pings, every retry would use the same dead HTTP/2 connection.
		ForceAttemptHTTP2: true,
		HTTP2:             &http.HTTP2Config{SendPingTimeout: timeout, PingTimeout: timeout},
	}}
}

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(request.Context(), t.timeout)
	defer cancel()
	response, err := t.connections.RoundTrip(request.WithContext(ctx))
	if err != nil {
		return nil, explain(err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusSwitchingProtocols {
		return nil, statusFailure(response.StatusCode) // the context would not end a read of this body
	}
	// A refusal's body is read too, so that its connection can be used again.
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	if response.StatusCode/100 != 2 {
		return nil, statusFailure(response.StatusCode)
	}
	if err != nil {
		return nil, explain(err)
	}
	buffered := *response
	buffered.Body = io.NopCloser(bytes.NewReader(body))
	return &buffered, nil
}

// replaceTransport is for the services with a transport of their own, which
// would keep an idle connection open for each message.
func replaceTransport(service types.Service) {
	switch service := service.(type) {
	case *ntfy.Service:
		service.SetHTTPClient(&http.Client{Transport: transportFor(service.Config.DisableTLSVerification)})
	case interface{ GetHTTPClient() *http.Client }: // Gotify and Mattermost
		client := service.GetHTTPClient()
		own, _ := client.Transport.(*http.Transport)
		client.Transport = transportFor(own != nil && own.TLSClientConfig != nil && own.TLSClientConfig.InsecureSkipVerify)
	}
}

func transportFor(skipVerify bool) transport {
	if skipVerify {
		return notVerifying
	}
	return verifying
}

// telegramClient makes every error look like one of Telegram's own, because
// shoutrrr reports any other, such as a refused connection, as a success.
type telegramClient struct{ jsonclient.Client }

func (c telegramClient) Post(url string, request, response any) error {
	err := c.Client.Post(url, request, response)
	if err == nil {
		return nil
	}
	body, _ := json.Marshal(map[string]failure{"description": explain(err)})
	return jsonclient.Error{Body: string(body)}
}
