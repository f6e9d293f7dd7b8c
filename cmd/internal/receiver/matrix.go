package receiver

import (
	"context"
	"net/url"
	"sync/atomic"

	"github.com/nicholas-fedor/shoutrrr/pkg/services/chat/matrix"
	"github.com/nicholas-fedor/shoutrrr/pkg/util/jsonclient"
)

// matrixLogin turns a user and password into an access token, and keeps it.
// Each login adds a device to the account, and servers allow few of them.
// shoutrrr keeps its token inside a service, which senders cannot share.
type matrixLogin struct {
	lock  chan struct{} // a channel, so that waiting ends with the context
	token atomic.Pointer[string]
}

func newMatrixLogin() *matrixLogin {
	return &matrixLogin{lock: make(chan struct{}, 1)}
}

func (m *matrixLogin) accessToken(ctx context.Context, address *url.URL) (*string, error) {
	select {
	case m.lock <- struct{}{}:
		defer func() { <-m.lock }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if token := m.token.Load(); token != nil {
		return token, nil
	}

	var config matrix.Config
	if err := config.SetURL(address); err != nil {
		return nil, err
	}
	endpoint := url.URL{Scheme: "https", Host: config.Host, Path: "/_matrix/client/r0/login"}
	if config.DisableTLS {
		endpoint.Scheme = "http"
	}
	request := map[string]any{
		"type":       "m.login.password",
		"identifier": map[string]string{"type": "m.id.user", "user": config.User},
		"password":   config.Password,
	}
	var answer struct {
		Token string `json:"access_token"`
	}
	if err := jsonclient.NewClient().Post(endpoint.String(), request, &answer); err != nil {
		return nil, err
	}
	if answer.Token == "" {
		return nil, errOther
	}
	m.token.Store(&answer.Token)
	return &answer.Token, nil
}

// forget drops a token that the server no longer takes, unless another sender has replaced it.
func (m *matrixLogin) forget(token *string) {
	m.token.CompareAndSwap(token, nil)
}
