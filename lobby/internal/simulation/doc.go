// Package simulation tests the lobby from outside, through its exported API and
// its SQLite file. Sessions send random commands at once while the disk is slow
// or full, time jumps and the server restarts, and invariants are checked after
// every step. Scripted tests use the same world to make one race certain.
//
// docs/testing.md says how to run it, and how a feature adds to it.
package simulation
