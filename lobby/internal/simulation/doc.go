// Package simulation runs a whole lobby on a simulated disk and clock. Clients send random
// commands while the disk is slow or full, time jumps and the power fails, and invariants are
// checked after every step. A seed repeats exactly. Scripts use the same world to make one
// order of events certain.
//
// docs/testing.md says how to run it, and how a feature adds to it.
package simulation
