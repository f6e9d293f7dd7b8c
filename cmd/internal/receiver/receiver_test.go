package receiver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nicholas-fedor/shoutrrr/pkg/services/chat/telegram"
	"github.com/nicholas-fedor/shoutrrr/pkg/util/jsonclient"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// httpURLs has a URL for each way in which a service makes its requests.
var httpURLs = map[string]string{
	"ntfy":       "ntfy://me:secret@HOST/{topic}?scheme=http",
	"generic":    "generic+http://me:secret@HOST/{topic}?key=secret",
	"matrix":     "matrix://:secret@HOST?disabletls=yes&rooms={topic}",
	"mattermost": "mattermost://HOST/secret/{topic}?disabletls=yes",
	"gotify":     "gotify://HOST/{topic}/Asecret12345678?disabletls=yes",
}

func at(t *testing.T, raw, host string) URL {
	t.Helper()
	return mustParse(t, strings.Replace(raw, "HOST", host, 1))
}

type testServer struct {
	host        string
	connections atomic.Int32
}

func serve(t *testing.T, handler http.HandlerFunc) *testServer {
	server := httptest.NewUnstartedServer(handler)
	s := &testServer{host: server.Listener.Addr().String()}
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			s.connections.Add(1)
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	return s
}

// listen runs handle for each connection, and returns the address.
func listen(t *testing.T, handle func(net.Conn)) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				handle(conn)
			}()
		}
	}()
	return listener.Addr().String()
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func mustSend(t *testing.T, u URL, topic string) {
	t.Helper()
	if err := u.Send(t.Context(), topic, "hi"); err != nil {
		t.Error(err)
	}
}

func TestWhatArrives(t *testing.T) {
	arrived := make(chan string, 1)
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		arrived <- fmt.Sprintf("%s %s [%s] %s", r.Method, r.URL, r.Header.Get("Authorization"), body)
		fmt.Fprint(w, "{}")
	})
	for raw, want := range map[string]string{
		"ntfy://a:b@HOST/base/{topic}?scheme=http":                          "POST /base/abc [Basic YTpi] Ваш \"ход\"\n2",
		"generic+http://HOST/hook?to={topic}&a=b;c":                         "POST /hook?a=b%3Bc&to=abc [] Ваш \"ход\"\n2",
		"generic+http://HOST/{topic}?template=json&@Authorization=Bearer+x": `POST /abc [Bearer x] {"message":"Ваш \"ход\"\n2"}`,
	} {
		if err := at(t, raw, server.host).Send(t.Context(), "abc", "Ваш \"ход\"\n2"); err != nil {
			t.Fatal(err)
		}
		if got := <-arrived; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnly2xxIsASuccessAndNoAnswerIsQuoted(t *testing.T) {
	for _, status := range []int{302, 304, 307, 403, 429, 500} {
		server := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/elsewhere" {
				t.Error("a redirect was followed")
			}
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
			fmt.Fprintf(w, `{"error":%q}`, r.URL)
		})
		for service, raw := range httpURLs {
			wantError(t, at(t, raw, server.host).Send(t.Context(), "secret", "hi"), fmt.Sprintf("%s: the server answered %d", service, status))
		}
	}
}

func TestBrokenServers(t *testing.T) {
	// The near end of a connection holds a port on which nothing listens.
	holder, err := net.Dial("tcp", serve(t, nil).host)
	if err != nil {
		t.Fatal(err)
	}
	defer holder.Close()
	for host, want := range map[string]failure{
		holder.LocalAddr().String(): errRefused,
		serve(t, func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			panic(http.ErrAbortHandler)
		}).host: errClosed,
		listen(t, func(conn net.Conn) { _, _ = io.Copy(conn, conn) }): errOther, // it echoes the secrets
	} {
		for service, raw := range httpURLs {
			wantError(t, at(t, raw, host).Send(t.Context(), "secret", "hi"), service+": "+string(want))
		}
	}
}

func TestCertificatesAreCheckedUnlessTheURLSaysOtherwise(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") }))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	host := server.Listener.Addr().String()
	mustSend(t, at(t, "ntfy://HOST/a?disabletlsverification=yes", host), "")
	wantError(t, at(t, "ntfy://HOST/a", host).Send(t.Context(), "", "hi"), "ntfy: "+string(errCertificate))
	wantError(t, at(t, "generic://HOST/a", serve(t, nil).host).Send(t.Context(), "", "hi"), "generic: "+string(errNoTLS))
}

func TestATopicCannotChangeTheURL(t *testing.T) {
	u := at(t, httpURLs["ntfy"], serve(t, nil).host)
	for _, topic := range []string{"", "../a", "a?email=b"} {
		wantError(t, u.Send(t.Context(), topic, "hi"), "ntfy: "+string(errTopic))
	}
}

func TestAHangHoldsUpNoOtherTopicAndEndsWithTheContext(t *testing.T) {
	for service, raw := range httpURLs {
		arrived, release := make(chan struct{}), make(chan struct{})
		u := at(t, raw, serve(t, func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "hang") {
				arrived <- struct{}{}
				<-release
			}
			fmt.Fprint(w, "{}")
		}).host)
		ctx, cancel := context.WithCancel(t.Context())
		result := make(chan error)
		go func() { result <- u.Send(ctx, "a", "hang") }()
		<-arrived
		mustSend(t, u, "b")
		cancel()
		if err := <-result; !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", service, err)
		}
		close(release)
	}
}

func TestSendGivesUp(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	u := at(t, httpURLs["generic"], serve(t, func(http.ResponseWriter, *http.Request) { <-release }).host)
	u.timeout = 20 * time.Millisecond
	wantError(t, u.Send(t.Context(), "a", "hi"), "generic: no answer in 10s")
}

func TestTheTransportHangsUpOnASilentServer(t *testing.T) {
	for _, beginning := range []string{"", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n"} {
		closed := make(chan struct{})
		host := listen(t, func(conn net.Conn) {
			_, _ = conn.Read(make([]byte, 1))
			fmt.Fprint(conn, beginning)
			_, _ = io.Copy(io.Discard, conn)
			close(closed)
		})
		impatient := newTransport(false)
		impatient.timeout = 100 * time.Millisecond
		err := jsonclient.NewWithHTTPClient(&http.Client{Transport: impatient}).Post("http://"+host, "hi", nil)
		if !errors.Is(err, errNoAnswer) || isTimeout(err) { // Discord's service would retry a timeout
			t.Error("got", err)
		}
		impatient.connections.CloseIdleConnections()
		<-closed
	}
}

func TestAnEndlessAnswerIsCutOff(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		for err := error(nil); err == nil; {
			_, err = w.Write(make([]byte, 1<<16))
		}
	})
	mustSend(t, at(t, httpURLs["generic"], server.host), "a")
}

func TestConnectionsAreUsedAgain(t *testing.T) {
	const senders, each = 32, 10
	for service, raw := range httpURLs {
		server := serve(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") })
		u := at(t, raw, server.host)
		var group sync.WaitGroup
		for sender := range senders {
			group.Go(func() {
				for range each {
					mustSend(t, u, fmt.Sprint(sender))
				}
			})
		}
		group.Wait()
		if got := server.connections.Load(); got > senders*each/2 {
			t.Errorf("%s: %d connections", service, got)
		}
	}
}

// Telegram's host is fixed, so this takes the steps of telegram.Client.SendMessage at another.
func TestTelegramReportsFailuresThatAreNotItsOwn(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "secret", http.StatusBadGateway) })
	err := jsonclient.Post("http://"+server.host+"/secret", "hi", new(any))
	if err = telegram.GetErrorResponse(jsonclient.ErrorBody(err)); err == nil {
		t.Fatal("it counts as a success")
	}
	wantError(t, explain(err), "the server answered 502")
}

func TestMatrixLogsInOnceUntilItsTokenIsRefused(t *testing.T) {
	var logins, oldestValid, messages atomic.Int32
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		switch {
		case strings.HasSuffix(r.URL.Path, "/login") && !strings.Contains(string(body), `"right"`):
			w.WriteHeader(http.StatusForbidden)
		case strings.HasSuffix(r.URL.Path, "/login"):
			fmt.Fprintf(w, `{"access_token":"%d"}`, logins.Add(1))
		case r.URL.Query().Get("access_token") < fmt.Sprint(oldestValid.Load()):
			w.WriteHeader(http.StatusUnauthorized)
		case strings.Contains(r.URL.Path, "/join/"):
			fmt.Fprint(w, `{"room_id":"!room"}`)
		default:
			messages.Add(1)
			fmt.Fprint(w, "{}")
		}
	})
	wantError(t, at(t, "matrix://me:wrong@HOST?disabletls=yes", server.host).Send(t.Context(), "", "hi"), "matrix: the server answered 403")

	u := at(t, "matrix://me:right@HOST?disabletls=yes&rooms={topic}", server.host)
	var group sync.WaitGroup
	for topic := range 8 {
		group.Go(func() { mustSend(t, u, fmt.Sprint(topic)) })
	}
	group.Wait()
	oldestValid.Store(2)
	wantError(t, u.Send(t.Context(), "a", "hi"), "matrix: the server answered 401")
	mustSend(t, u, "a")
	if logins.Load() != 2 || messages.Load() != 9 {
		t.Errorf("%d logins and %d messages", logins.Load(), messages.Load())
	}
}
