package fast

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// instructions lists what the assembly may use, by the extension that brings it.
var instructions = map[string]string{
	"": `TEXT DATA GLOBL CALL RET JCC JCS JEQ JGT JLS JMP JNE ADCL ADDL ADDQ ANDL ANDQ BTQ BTRQ BTSQ CMOVLCS CMOVLEQ CMOVLHI CMOVLNE
		CMOVQCC CMOVQCS CMOVQNE CMPB CMPL CMPQ DECL IMULQ INCL INCQ LEAL LEAQ MOVB MOVBLZX MOVL MOVQ MOVW MOVWLZX NEGQ NOTQ ORL ORQ SBBL SBBQ SHLL SHLQ SHRL SHRQ
		SUBL SUBQ TESTL TESTQ XORL XORQ`,
	"AVX": "VMOVD VMOVDQU VMOVMSKPD VMOVQ VSHUFPS VZEROUPPER",
	"AVX2": `VEXTRACTI128 VINSERTI128 VPADDB VPADDD VPADDQ VPADDW VPAND VPANDN VPBLENDVB VPBROADCASTB VPBROADCASTD
		VPBROADCASTQ VPCMPEQB VPCMPEQD VPCMPGTD VPCMPGTQ VPERM2I128 VPERMD VPERMQ VPMADDUBSW VPMAXUD VPMINUD VPMOVMSKB VPMOVZXBD VPMOVZXBQ
		VPMOVZXWD VPMULLW VPOR VPSHUFB VPSHUFD VPSIGND VPSLLD VPSLLQ VPSLLVQ VPSLLW VPSRLD VPSRLQ VPSRLVD VPSRLVQ VPSRLW VPSUBD VPSUBUSB VPUNPCKHQDQ VPUNPCKLBW VPUNPCKLQDQ VPXOR`,
	"BMI1":   "ANDNQ BLSIQ BLSRQ TZCNTL TZCNTQ",
	"BMI2":   "BZHIQ RORXL RORXQ SHLXQ SHRXQ",
	"POPCNT": "POPCNTQ",
}

// A CPU that lacks an extension may run its instruction as another one, and so
// play illegal moves instead of stopping.
func TestTheCPUIsAskedForEveryInstruction(t *testing.T) {
	asks := readAll(t, "*_amd64.go")
	allowed := map[string]bool{}
	for extension, names := range instructions {
		asked := extension == "" || regexp.MustCompile(`cpu\.X86\.Has`+extension+`\b`).MatchString(asks)
		for name := range strings.FieldsSeq(names) {
			allowed[name] = asked
		}
	}
	assembly := readAll(t, "*_amd64.[sh]")
	for _, macro := range regexp.MustCompile(`#define (\w+)`).FindAllStringSubmatch(assembly, -1) {
		allowed[macro[1]] = true
	}
	for _, line := range regexp.MustCompile(`(?m)^\s*([A-Z]\w+)`).FindAllStringSubmatch(assembly, -1) {
		if !allowed[line[1]] {
			t.Errorf("%s is not known to be safe: list it in instructions, and ask for its extension in hasAssembly", line[1])
		}
	}
}

func readAll(t *testing.T, pattern string) string {
	t.Helper()
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	var all []byte
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, text...)
	}
	return string(all)
}
