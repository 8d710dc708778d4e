// Package limit holds a search to its budget of nodes, time and memory.
package limit

import (
	"context"
	"errors"
	"math"
	"time"
)

// Reason is the limit that stopped a search, in the order of solver.Reason.
type Reason uint8

// The reasons.
const (
	None Reason = iota
	Nodes
	Memory
	Time
	Interrupted
)

const (
	pollEvery   = 512
	reportEvery = 200 * time.Millisecond
)

// Meter counts the work and memory of one game's searches.
type Meter struct {
	// Set once.
	MaxNodes, MaxMemory int64 // 0 means no limit on nodes, and DefaultMemory once that matters
	Timeout             time.Duration
	Report              func() // called a few times a second, if set

	// Reset by Start.
	Expanded           int64
	Generated          int64 // each search adds the positions that it builds, repeats too
	Stopped            Reason
	Memory, PeakMemory int64
	// Length and LowerBound are the searches' latest bounds, for Report.
	Length, LowerBound int

	ctx                  context.Context
	pollAt               int64
	kept                 []block
	deadline, nextReport time.Time
}

// Start begins a game.
func (m *Meter) Start(ctx context.Context) {
	m.ctx, m.Expanded, m.Stopped, m.Length, m.LowerBound = ctx, 0, None, 0, 0
	m.Generated, m.PeakMemory, m.nextReport = 0, m.Memory, time.Time{}
	if m.Timeout > 0 {
		m.deadline = time.Now().Add(m.Timeout)
	}
	m.schedule()
	m.checkContext()
}

// Context returns the context of the game.
func (m *Meter) Context() context.Context { return m.ctx }

// Expand asks to expand one position. Once it has refused, it always refuses.
func (m *Meter) Expand() bool {
	if m.Expanded >= m.pollAt && !m.poll() {
		return false
	}
	m.Expanded++
	return true
}

// Unpolled returns how many positions a search may add to Expanded before it must call Expand again.
func (m *Meter) Unpolled() int64 { return max(m.pollAt-m.Expanded, 0) }

// Check looks at the clock and the context now. Expand does so only every few
// hundred positions, which is too seldom around code that may be slow.
func (m *Meter) Check() {
	m.checkContext()
	if m.Timeout > 0 || m.Report != nil {
		m.checkClock(time.Now())
	}
}

// Stop ends the search, unless another limit already has.
func (m *Meter) Stop(why Reason) {
	if m.Stopped == None {
		m.Stopped = why
	}
	m.pollAt = 0
}

func (m *Meter) schedule() {
	last := int64(math.MaxInt64)
	if m.MaxNodes > 0 {
		last = m.MaxNodes
	}
	m.pollAt = min(m.Expanded+pollEvery, last)
}

func (m *Meter) checkContext() {
	if err := m.ctx.Err(); errors.Is(err, context.DeadlineExceeded) {
		m.Stop(Time)
	} else if err != nil {
		m.Stop(Interrupted)
	}
}

func (m *Meter) poll() bool {
	if m.MaxNodes > 0 && m.Expanded >= m.MaxNodes {
		m.Stop(Nodes)
	}
	m.Check()
	if m.Stopped != None {
		return false
	}
	m.schedule()
	return true
}

func (m *Meter) checkClock(now time.Time) {
	if m.Timeout > 0 && now.After(m.deadline) {
		m.Stop(Time)
	}
	if m.Report != nil && now.After(m.nextReport) {
		if !m.nextReport.IsZero() {
			m.Report()
		}
		m.nextReport = now.Add(reportEvery)
	}
}
