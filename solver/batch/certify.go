package batch

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/check"
)

// certify makes and checks a certificate, if the row's verdict is Unsolvable.
func (o *Options) certify(ctx context.Context, r *Row, p board.Position) (err error) {
	if r.Verdict != solver.Unsolvable {
		return nil
	}
	var certificate bytes.Buffer
	r.Uncertified, err = solver.Certify(ctx, &certificate, p, o.Solver)
	if err == nil && r.Uncertified == solver.NoLimit {
		err = check.Certificate(ctx, &certificate, p, o.Solver.RulesOrDefault(), o.maxMemory()-int64(certificate.Cap()))
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, check.ErrMemory):
		r.Uncertified = solver.MemoryLimit
	case err != nil:
		return fmt.Errorf("%s was called unsolvable, but %w; this is a bug, please report it", r.Name(), err)
	}
	return nil
}
