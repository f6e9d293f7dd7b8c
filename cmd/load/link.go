package main

import (
	"errors"
	"fmt"
	"net"
	"time"
)

// The slow link.
const (
	roundTrip      = 150 * time.Millisecond
	bytesPerSecond = 256_000 / 8
)

// measureLink counts the bytes of common frames, and times a visitor on a slow link.
func (b *bench) measureLink() error {
	p, err := b.startServer("link")
	if err != nil {
		return err
	}
	defer p.stop()
	return errors.Join(b.measureMenuBytes(p), b.measureBoardBytes(p), b.measureSlowLink(p))
}

func (b *bench) measureMenuBytes(p *process) error {
	const rowsOfTheFirstScreen = 9
	if err := p.addIdle(1); err != nil {
		return err
	}
	t := p.terminals[len(p.terminals)-1]
	first, _ := t.awaitQuiet(b.settle / 2)
	var steps []int64
	for before := first; len(steps) < rowsOfTheFirstScreen; {
		if _, _, err := t.timeKey(keyDown); err != nil {
			return err
		}
		after, _ := t.awaitQuiet(b.settle / 20)
		steps, before = append(steps, after-before), after
	}
	b.row("Bytes for the first frame, and for a step in its menu", fmt.Sprintf("%d; median %d, most %d", first, median(steps), centile(steps, 1)), "")
	return nil
}

func (b *bench) measureBoardBytes(p *process) error {
	host, err := p.dial()
	if err != nil {
		return err
	}
	defer host.Close()
	code, err := command(host, "new pairs clock=none")
	if err != nil {
		return err
	}
	t, err := openTerminal(host, "")
	if err != nil {
		return err
	}
	if _, err := p.connectMany(2, "join "+code); err != nil {
		return err
	}
	atTable, _ := t.awaitQuiet(b.settle / 2)
	if _, err := p.connectMany(1, "join "+code); err != nil {
		return err
	}
	atBoard, _ := t.awaitQuiet(b.settle / 2)
	b.row("Bytes from the table to the board", fmt.Sprint(atBoard-atTable), "")
	return nil
}

func (b *bench) measureSlowLink(p *process) error {
	const heldKeys, keyRepeat = 60, 33 * time.Millisecond
	echo, floor, err := b.connectSlowly(b.floor)
	if err != nil {
		return err
	}
	echo.close()
	t, took, err := b.connectSlowly(p)
	if err != nil {
		return err
	}
	defer t.close()
	compare(b, "The first frame complete, over 150 ms and 256 kbit/s", took, floor, millis)
	for range min(heldKeys, b.Samples) {
		time.Sleep(keyRepeat)
		if err := t.press(keyDown); err != nil {
			return err
		}
	}
	released := time.Now()
	_, last := t.awaitQuiet(b.settle)
	compare(b, "There, from letting go of a held arrow to the last frame; against a round trip", last.Sub(released), roundTrip, millis)
	return nil
}

// connectSlowly opens the screens over the slow link, and returns how long all of the first frame took.
func (b *bench) connectSlowly(p *process) (*terminal, time.Duration, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, 0, err
	}
	defer listener.Close()
	go relayOne(listener, p.address)
	start := time.Now()
	t, err := (&process{address: listener.Addr().String()}).connect("")
	if err != nil {
		return nil, 0, err
	}
	_, last := t.awaitQuiet(b.settle / 2)
	return t, last.Sub(start), nil
}

// relayOne joins the listener's first client to a server. If it fails, the client sees a hang-up.
func relayOne(listener net.Listener, address string) {
	client, err := listener.Accept()
	if err != nil {
		return
	}
	defer client.Close()
	time.Sleep(roundTrip) // for TCP's own handshake
	fromClient := delayed(client)
	time.Sleep(roundTrip / 2)
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	go deliver(server, fromClient)
	deliver(client, delayed(server))
}

type packet struct {
	data    []byte
	arrives time.Time
}

// delayed reads packets as fast as they are sent, and says when the slow link would deliver each.
func delayed(from net.Conn) <-chan packet {
	const packetSize, buffered = 1400, 4096
	packets := make(chan packet, buffered)
	go func() {
		defer close(packets)
		var idleAt time.Time
		for {
			data := make([]byte, packetSize)
			n, err := from.Read(data)
			if err != nil {
				return
			}
			idleAt = time.Now().Add(max(time.Until(idleAt), 0) + time.Duration(n)*time.Second/bytesPerSecond)
			packets <- packet{data[:n], idleAt.Add(roundTrip / 2)}
		}
	}()
	return packets
}

func deliver(to net.Conn, packets <-chan packet) {
	defer to.Close()
	for p := range packets {
		time.Sleep(time.Until(p.arrives))
		if _, err := to.Write(p.data); err != nil {
			return
		}
	}
}
