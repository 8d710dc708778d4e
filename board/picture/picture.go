// Package picture reads a board from a screenshot of any app. It takes pixels, not files: package imagefile decodes those.
//
// It finds the ranks (ranks.go), the card around them (paper.go) and the piles (table.go), weighs what each card
// may be (evidence.go), and deals one deck to them at least cost (deck.go), if they are a whole one (whole.go).
// docs/pictures.md says when it is sure.
// Places and costs are whole numbers, so that every CPU gives the same reading.
package picture

import (
	"cmp"
	_ "embed" // the weights
	"errors"
	"fmt"
	"image"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/picture/internal/net"
	"github.com/freecell/freecell/board/picture/internal/sight"
)

// MaxPixels is the size of the largest picture that is read. An 8K screen has 33 million.
const MaxPixels = 40_000_000

// ErrNoBoard is wrapped by the error for a picture that shows no whole board of the game.
var ErrNoBoard = errors.New("found no board in the picture")

// Reading is the best reading of a picture. It has each card once, and is sure if Unsure is empty.
type Reading struct {
	board.Draft
	// Rivals has the cards that may lie where an unsure card was put, likeliest first.
	// It has none if the doubt is which pile the card is in.
	Rivals map[board.Card][]board.Card
	// Places has the visible part of each card that shows, in the picture's coordinates.
	Places map[board.Card]image.Rectangle
}

// CheckSize refuses a picture of more than MaxPixels.
func CheckSize(width, height int) error {
	if int64(width)*int64(height) > MaxPixels {
		return fmt.Errorf("the picture is %d × %d, and the most is %d million pixels; crop it to the board, or scale it down", width, height, MaxPixels/1_000_000)
	}
	return nil
}

var (
	//go:embed rank.weights
	rankWeights string
	//go:embed suit.weights
	suitWeights string
)

// A reader looks at one picture, in one of the ways that it may be turned or lit.
type reader struct {
	*sight.Plane
	rules            board.Rules
	rankNet, suitNet net.Net
	input            net.Grid
}

// A refusal says why there is no board. The one that found most cards explains it best.
type refusal struct {
	cards  int
	reason string
}

func (r *refusal) Error() string { return fmt.Sprintf("%v: %s", ErrNoBoard, r.reason) }
func (r *refusal) Unwrap() error { return ErrNoBoard }

// Read finds the board of a game with these rules. Its cards may be light or dark, and a picture of light ones may lie on its side.
func Read(img image.Image, rules board.Rules) (Reading, error) {
	if err := cmp.Or(rules.Validate(), CheckSize(img.Bounds().Dx(), img.Bounds().Dy())); err != nil {
		return Reading{}, err
	}
	none := &refusal{rules.Width(), fmt.Sprintf("looked for %d columns of face-up cards, each with a rank at least 8 pixels high in a top corner", rules.Width())}
	upright, best := sight.NewPlane(img), none
	if min(upright.W, upright.H) < 64 {
		return Reading{}, best
	}
	r := &reader{rules: rules, rankNet: sight.RankNet().Load(rankWeights), suitNet: sight.SuitNet().Load(suitWeights)}
	for _, way := range []func() *sight.Plane{
		func() *sight.Plane { return upright }, upright.Negative,
		func() *sight.Plane { return upright.Turned(1) }, func() *sight.Plane { return upright.Turned(-1) },
	} {
		r.Plane = way()
		for t := range r.tables() {
			reading, refused := r.read(t)
			// A few cards under four kings must not pass for the board, where many more were seen.
			if refused == nil && (best == none || 3*len(reading.Places) > 2*best.cards) {
				return reading, nil
			} else if refused != nil && refused.cards > best.cards {
				best = refused
			}
		}
		if best.cards > 30 { // they lie this way up
			break
		}
	}
	return Reading{}, best
}
