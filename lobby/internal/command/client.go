package command

import (
	"errors"
	"strconv"
	"sync"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/allowance"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/study"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// rowsPerCommand is how many rows read or written count as one more command. So a command that keeps the loop busy,
// such as one that loads a long match, uses more of the rate limit.
const rowsPerCommand = 200

// Config is what all clients share. lobby.Config describes it.
type Config struct {
	Source            *lookup.Source
	Server            moderation.Server
	CommandsPerSecond int
	Commands          *allowance.Rate // keeps to that number
	Reload            func() (NotApplied, error)
	OnAction          func(took time.Duration)
	OnRefusal         func(code string)
}

// Client takes one session's commands. It is safe for concurrent use.
type Client struct {
	Viewer  *lookup.Viewer
	Student *study.Student

	config     *Config
	connection *world.Connection

	mu    sync.Mutex // one command at a time
	reach reach      // of the command that is being carried out
}

// NewClient returns the client for a connection.
func NewClient(config *Config, connection *world.Connection) *Client {
	c := &Client{Viewer: lookup.NewViewer(config.Source, connection), config: config, connection: connection}
	c.Student = study.NewStudent(config.Source, c.Viewer, connection)
	return c
}

// Status says where the session stands. It never waits.
func (c *Client) Status() protocol.Status {
	shown := c.connection.Snapshot()
	status := shown.Status
	if shown.TablePage != nil { // here and not on the loop, which would have to rank everybody after each result
		page := shown.TablePage.Load()
		status.Standing = page.AtTable(status.Table.Code, shown.Player)
		status.Standing.Title = shown.Listener.Title(&page.Tournament.Header)
	}
	return status
}

// Do carries out a command line, or returns an *engine.Refusal and changes nothing.
func (c *Client) Do(line string) (reply protocol.Reply, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	start := time.Now()
	who, now := c.connection.Asker(), c.config.Source.World.Clock.Now()
	if !c.config.Commands.Allows(who, now) && !c.mayStillAct(line) {
		err = refuse.TooFast.About(strconv.Itoa(c.config.CommandsPerSecond))
	} else {
		reply, err = c.do(line)
		if rows := c.connection.TakeRows(); reply.Seq == 0 { // an action that a match accepts is free
			c.config.Commands.Add(who, now, 1+rows/rowsPerCommand, 0) // 0: this limit does not grow with an address's sessions
		}
	}
	if refused, ok := errors.AsType[*engine.Refusal](err); ok && c.config.OnRefusal != nil {
		c.config.OnRefusal(refused.Code)
	}
	if reply.Seq != 0 && c.config.OnAction != nil {
		c.config.OnAction(time.Since(start))
	}
	return reply, err
}

// mayStillAct reports whether a line is an action in a match, and the player's own allowance has room for it. It
// ignores the address's allowance, so that others at that address cannot stop a match.
func (c *Client) mayStillAct(line string) bool {
	_, err := engine.ParseAction(line)
	return err == nil && c.config.Commands.Allows(person.Asker{Player: c.connection.Asker().Player}, c.config.Source.World.Clock.Now())
}

func (c *Client) do(line string) (reply protocol.Reply, err error) {
	run, args, err := parse(line)
	if err != nil {
		return reply, err
	}
	if err = c.connection.Err(); err == nil {
		err = c.config.Source.Workers.Run(func() (err error) { reply, err = run(c, args); return err })
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	c.connection.Bell().Ring()
	return reply, nil
}
