package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// Results is several result files, read as one. They may overlap, be
// unfinished or still be growing, and need share nothing but their rules.
type Results struct {
	// Warn, if set, gets each bad board that Each meets.
	Warn func(*Board)
	// Gaps, after Each or All, are those of every survey that a file belongs to.
	Gaps []Gap

	files []*file // each has a header
}

// OpenResults reads through the files that surveys wrote, and checks that they are about the same games.
func OpenResults(ctx context.Context, paths ...string) (*Results, error) {
	r, err := openResults(ctx, paths)
	games := func(f *file) []Setting { return append(f.header.ruleSettings(), f.header.boardSettings()...) }
	for _, f := range r.files {
		first, this, differ := firstDifference(games(r.files[0]), games(f))
		switch dealer := r.Dealer(); {
		case err != nil:
		case differ:
			err = fmt.Errorf("%s was made with %s, but %s with %s; merge only files with the same rules and boards, or compare them with report", r.files[0].Name(), first, f.Name(), this)
		case dealer != board.NoApp && !f.header.sameCards(dealer):
			err = fmt.Errorf("the numbers in %s are other cards than those in a file with the dealer %v; merge only files with the same dealer", f.Name(), dealer)
		}
	}
	if err != nil {
		return nil, cmp.Or(err, r.Close())
	}
	return r, nil
}

// OpenSurveys opens result files of any rules, and joins those that differ only in their
// shard, limits and rows. The surveys are in the order of their first files. Close each.
func OpenSurveys(ctx context.Context, paths ...string) (surveys []*Results, err error) {
	all, err := openResults(ctx, paths)
	if err != nil {
		return nil, cmp.Or(err, all.Close())
	}
	bySettings := map[string]*Results{}
	for _, f := range all.files {
		key := fmt.Sprintf("%#v", append(f.header.ruleSettings(), f.header.runSettings()...))
		if bySettings[key] == nil {
			bySettings[key] = new(Results)
			surveys = append(surveys, bySettings[key])
		}
		bySettings[key].files = append(bySettings[key].files, f)
	}
	return surveys, nil
}

// openResults returns what it has opened even with an error.
func openResults(ctx context.Context, paths []string) (*Results, error) {
	r := new(Results)
	for _, path := range paths {
		f, err := openFile(path, os.O_RDONLY)
		if err != nil {
			return r, err
		}
		if err = f.scan(ctx); err == nil && f.header != nil {
			if n := len(r.files) - 1; n >= 0 && f.header.List == nil && r.files[n].header.List == nil && f.header.whole == r.files[n].header.whole {
				f.header.Deals = r.files[n].header.Deals // every shard of version 1 repeats even a long list
			}
			r.files = append(r.files, f)
		} else if err = cmp.Or(err, f.Close()); err != nil { // without a header, its shard counts as missing
			return r, err
		}
	}
	if len(r.files) == 0 {
		return r, errors.New("the files hold no results yet; run the batch that writes them")
	}
	return r, nil
}

// Close closes the files.
func (r *Results) Close() (err error) {
	for _, f := range r.files {
		err = cmp.Or(err, f.Close())
	}
	return err
}

// OfBoards reports whether the results are of Boards. Their numbers then stand for deals in a Gap.
func (r *Results) OfBoards() bool { return r.files[0].header.Boards != "" }

// Rules returns the rules under which the games were played.
func (r *Results) Rules() board.Rules { return r.files[0].header.rules() }

// Settings returns the first file's rules, and then its deals and its search.
func (r *Results) Settings() (rules, run []Setting) {
	return r.files[0].header.ruleSettings(), r.files[0].header.runSettings()
}

// Path names the first file.
func (r *Results) Path() string { return r.files[0].Name() }

// Dealer returns that of any deals whose cards are not the plain number's.
func (r *Results) Dealer() (dealer board.App) {
	for _, f := range r.files {
		dealer = cmp.Or(dealer, f.header.Dealer)
	}
	return dealer
}

// Each passes each deal's row to each, once and in rising order, as Run does.
// Where files overlap, a verdict beats an unknown and a shorter solution a
// longer. If only is nil it passes the verdicts that all the surveys asked for.
func (r *Results) Each(ctx context.Context, only []solver.Verdict, each func(*Row) error) (Totals, error) {
	common := []solver.Verdict{solver.Solved, solver.Unsolvable, solver.Unknown}
	for _, f := range r.files {
		if slices.Contains(only, solver.Solved) && !keeps(f.header.Only, solver.Solved) {
			return Totals{}, fmt.Errorf("%s was made without the rows of solved deals; ask only for unsolvable and unknown", f.Name())
		}
		common = slices.DeleteFunc(common, func(v solver.Verdict) bool { return !keeps(f.header.Only, v) })
	}
	o := Options{Only: only, Warn: r.Warn}
	if len(only) == 0 {
		o.Only = common
	}
	if len(o.Only) == 0 {
		o.Only = []solver.Verdict{solver.Unsolvable, solver.Unknown} // which every file has
	}
	return r.All(ctx, func(row *Row) error { return o.pass(row, each) })
}

// All is Each for whatever rows the files have, those of bad boards too.
func (r *Results) All(ctx context.Context, each func(*Row) error) (Totals, error) {
	var done Deals
	byCount := r.oneSample()
	totals, err := sweep{files: r.files}.run(ctx, func(best *cursor, count uint64) error {
		if !byCount {
			done.Add(best.from, count)
		}
		if !best.hasRow() {
			return nil
		}
		return each(&best.row)
	})
	if err == nil {
		r.Gaps, totals.Missing, err = r.gaps(done)
	}
	return totals, err
}
