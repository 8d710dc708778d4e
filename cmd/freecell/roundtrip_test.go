package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var roundTrips = flag.Int("boards", 60, "boards for each format in TestVerifyReadsEveryFormat")

// run runs the command in this process.
func run(t *testing.T, stdin, args string) (stdout string, err error) {
	root := newRootCommand(strings.Fields(args))
	var out bytes.Buffer
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&out)
	root.SetErr(new(bytes.Buffer))
	err = root.ExecuteContext(t.Context())
	return out.String(), err
}

var someRules = []string{
	"", "--autoplay microsoft --stacks full", "--autoplay max", "--stacks single --cells 6", "--game eight-off --autoplay raymond",
	"--columns 13 --cells 0 --stacks unlimited", "--game seahaven-towers", "--game bakers-game --cells 5", "--build any --fill kings",
	"--app aisleriot", "--app aisleriot --cells 5", "--app kpat --game seahaven-towers",
}

func TestVerifyReadsEveryFormat(t *testing.T) {
	t.Setenv("FREECELL_APP", "")
	for deal := 1; deal <= *roundTrips; deal++ {
		rules := someRules[deal%len(someRules)]
		cards, _ := run(t, "", fmt.Sprint("show ", deal, " --format fc-solve ", rules))
		position := fmt.Sprint(deal, " ", rules)
		if deal%2 == 0 { // with no deal's number to go by
			position = "--board " + writeFile(t, cards) + " " + rules
		}
		var want string
		for _, format := range []string{"notation", "text", "text --steps", "jsonl --cards", "fc-solve", "html"} {
			line, err := run(t, "", "solve --goal fast --max-nodes 3000 "+position+" --format "+format)
			if err != nil {
				break
			}
			if format == "notation" {
				want = fmt.Sprintf(`"valid":true,"length":%d}`, len(strings.Fields(line)))
			}
			if got, err := run(t, line, "verify --solution - --format jsonl "+position); !strings.Contains(got, want) {
				t.Fatalf("deal %d %s as %s: got %s, %v; want %s", deal, rules, format, got, err, want)
			}
		}
	}
}

func TestEveryFormatOfABoardReadsBackAsItsGame(t *testing.T) {
	t.Setenv("FREECELL_APP", "")
	for i, rules := range []string{
		"", "--cells 5", "--cells 2", "--cells 0", "--game bakers-game", "--game eight-off", "--game seahaven-towers --cells 6", "--game forecell",
		"--game beleaguered-castle", "--game streets-and-alleys --cells 1", "--columns 10", "--columns 5 --cells 8", "--build any --fill none",
		"--stacks unlimited", "--autoplay max", "--worry-back", "--worry-back --autoplay microsoft", "--app pysolfc", "--app kpat --game streets-and-alleys",
	} {
		position := fmt.Sprint(" ", i+1, " ", rules)
		want, _ := run(t, "", "show --format jsonl"+position)
		want = want[strings.Index(want, `"cells"`):] // after the deal's number
		if strings.Contains(rules, "--autoplay") && !strings.Contains(want, `"autoplay"`) {
			t.Errorf("%s can change a verdict, but is not in %s", rules, want)
		}
		const solve = "solve --goal fast --max-nodes 3000"
		for _, command := range []string{"show", "show --format fc-solve", "show --format jsonl", solve, solve + " --format jsonl --cards"} {
			text, _ := run(t, "", command+position)
			if got, err := run(t, text, "show --board - --format jsonl"); got != "{"+want {
				t.Errorf("%s%s reads back as %s%v; want {%s", command, position, got, err, want)
			}
		}
	}
}

func writeFile(t *testing.T, text string) string {
	name := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}
