//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is the loop of Search.Run, with expand, after and the queue; read those first.
//
// Throughout: DI search, BX the count of nodes, SI a node. Calls overwrite them all.

#define QUEUE(field) (Search_queue+(field))(DI)
#define SCORER(field) (Search_scorer+(field))(DI)
#define NOISE(field) (Search_noise+(field))(DI)

// NODE_AT points SI at a node.
#define NODE_AT(index) \
	RORXQ $57, index, SI; \
	LEAQ  Search_nodes(DI)(SI*1), SI

#define TIMES(factor, word, into) \
	MOVQ  $factor, into; \
	IMULQ word, into

// ADD_ENTRY is queue.add for node BX.
#define ADD_ENTRY(e) \
	MOVQ    e, QUEUE(queue_byNode)(BX*8);   \
	MOVL    BX, AX;                         \
	SHRL    $4, AX;                         \
	MOVQ    QUEUE(queue_byGroup)(AX*8), R8; \
	CMPQ    R8, e;                          \
	CMOVQCS e, R8;                          \
	MOVQ    R8, QUEUE(queue_byGroup)(AX*8); \
	CMPQ    R9, e;                          \
	CMOVQCS e, R9;                          \
	MOVQ    R9, QUEUE(queue_best);          \
	INCL    AX;                             \
	MOVQ    AX, QUEUE(queue_groups)

// KEEP_BEST leaves in Y0 the greater of its entries and those of Y1.
#define KEEP_BEST \
	VPCMPGTQ  Y0, Y1, Y2; \
	VPBLENDVB Y2, Y1, Y0, Y0

// BEST_OF is bestOf, for the entries from R8 up to R9. It leaves the best in X0.
#define BEST_OF(loop) \
	VPXOR   Y0, Y0, Y0;    \
loop:                      \
	VMOVDQU (R8), Y1;      \
	KEEP_BEST;             \
	ADDQ    $32, R8;       \
	CMPQ    R8, R9;        \
	JCS     loop;          \
	VPERMQ  $0x4e, Y0, Y1; \
	KEEP_BEST;             \
	VPSHUFD $0x4e, Y0, Y1; \
	KEEP_BEST

// EIGHT_CHOICES takes Y0 past some of the R9 choices at R8, each less the tried one in Y3.
#define EIGHT_CHOICES \
	VMOVD        R9, X1;       \
	VPBROADCASTD X1, Y1;       \
	VPCMPGTD     Y4, Y1, Y1;   \
	VPAND        (R8), Y1, Y1; \
	VPSUBD       Y3, Y1, Y1;   \
	VPMAXUD      Y1, Y0, Y0;   \
	ADDQ         $32, R8;      \
	SUBL         $8, R9

DATA lanes<>+0(SB)/8, $0x0706050403020100
GLOBL lanes<>(SB), RODATA|NOPTR, $8

// func diveAVX2(s *Search, count, last uint) (reached uint)
TEXT ·diveAVX2(SB), NOSPLIT, $32-32
visit:
	MOVQ  s+0(FP), DI
	MOVQ  count+8(FP), BX
	NODE_AT(BX)
	MOVQ  const_stateP(SI), R8
	MOVQ  const_stateQ(SI), R9
	MOVQ  const_stateR(SI), R10
	MOVQ  R9, R11
	ORQ   R10, R11
	ANDNQ R8, R11, R11              // fixed
	TESTQ Search_unsorted(DI), R11
	JEQ   done
	CMPQ  BX, last+16(FP)
	JCC   done
	MOVB  (node_history+history_stall)(SI), AX
	CMPB  AX, Search_judged(DI)
	JCS   done

	TIMES(const_hashP, R8, AX)
	TIMES(const_hashQ, R9, CX)
	TIMES(const_hashR, R10, DX)
	ADDQ CX, AX
	ADDQ DX, AX
	SHRQ $51, AX

probe:
	ANDQ    Search_slotMask(DI), AX
	MOVWLZX Search_seen(DI)(AX*2), CX
	TESTL   CX, CX
	JNE     compare
	LEAL    1(BX), CX
	MOVW    CX, Search_seen(DI)(AX*2)
	MOVQ    CX, count+8(FP)

	TIMES(const_hashP, R11, AX)
	SHRQ    $56, AX
	MOVWLZX Search_crowd(DI)(AX*2), CX
	LEAL    1(CX), DX
	MOVW    DX, Search_crowd(DI)(AX*2)
	MOVL    $const_mostCrowded, DX
	CMPL    CX, DX
	CMOVLHI DX, CX
	MOVBLZX Search_crowdBits(DI)(CX*1), CX
	MOVB    CX, (node_history+history_crowd)(SI)

	LEAQ Search_scorer(DI), AX
	MOVQ AX, 0(SP)
	MOVQ SI, 8(SP)
	MOVL node_from(SI), AX
	LEAQ Search_moves(DI)(AX*4), AX
	MOVQ AX, 16(SP)
	LEAQ NOISE(noise_none), AX
	CMPB NOISE(noise_on), $0
	JNE  draw

list:
	MOVQ AX, 24(SP)
	CALL ·listChoicesAVX2(SB)

	// CX gets the node's first entry, and R10 the moves that are used.
	MOVQ    s+0(FP), DI
	MOVQ    count+8(FP), BX
	DECL    BX
	NODE_AT(BX)
	MOVWLZX SCORER(scorer_value), DX
	XORL    $const_bias, DX
	MOVL    DX, node_value(SI)
	MOVL    node_from(SI), R10
	ADDL    SCORER(scorer_count), R10
	MOVL    R10, node_upto(SI)
	SHLQ    $32, DX
	ADDQ    BX, DX
	MOVL    SCORER(scorer_best), CX
	SHLQ    $16, CX
	ADDQ    DX, CX
	MOVQ    QUEUE(queue_best), R9
	CMPQ    CX, R9
	JLS     wait
	MOVL    SCORER(scorer_second), AX
	SHLQ    $16, AX
	ADDQ    AX, DX
	ADD_ENTRY(DX)
	TESTL   $0xffff0000, CX
	JEQ     pop

play:
	MOVQ count+8(FP), BX
	NODE_AT(BX)
	MOVL R10, node_sent(SI)
	MOVL R10, node_from(SI)
	INCQ Search_built(DI)
	MOVQ DI, 0(SP)
	MOVQ CX, 8(SP)
	MOVQ SI, 16(SP)
	CALL ·playAVX2(SB)
	JMP  visit

draw:
	TIMES(const_randomTimes, NOISE(noise_random), AX)
	MOVQ $const_randomPlus, CX
	ADDQ CX, AX
	MOVQ AX, NOISE(noise_random)
	SHRQ $32, AX
	ANDL $(const_draws-1), AX
	LEAQ NOISE(noise_draws)(AX*4), AX
	JMP  list

compare:
	SHLL $7, CX
	LEAQ (Search_nodes-node__size)(DI)(CX*1), CX
	INCL AX
	CMPQ R8, const_stateP(CX)
	JNE  probe
	CMPQ R9, const_stateQ(CX)
	JNE  probe
	CMPQ R10, const_stateR(CX)
	JNE  probe
	MOVL node_sent(SI), R10
	JMP  pop

wait:
	ADD_ENTRY(CX)

pop:
	MOVQ  QUEUE(queue_best), CX
	TESTL $0xffff0000, CX
	JEQ   ranOut

	// This is after, and then queue.replaceBest.
	MOVWLZX      CX, BX
	NODE_AT(BX)
	MOVL         node_value(SI), DX
	SHLQ         $32, DX
	MOVQ         CX, AX
	SUBQ         DX, AX
	SHRQ         $16, AX
	VMOVD        AX, X3
	VPBROADCASTD X3, Y3
	VPXOR        Y0, Y0, Y0
	VPSUBD       Y3, Y0, Y0
	VPMOVZXBD    lanes<>(SB), Y4
	MOVL         node_from(SI), R8
	MOVL         node_upto(SI), R9
	SUBL         R8, R9
	LEAQ         Search_moves(DI)(R8*4), R8

	EIGHT_CHOICES

choices:
	EIGHT_CHOICES
	JGT          choices
	VEXTRACTI128 $1, Y0, X1
	VPMAXUD      X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPMAXUD      X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPMAXUD      X1, X0, X0
	VMOVD        X0, R8
	ADDL         R8, AX
	SHLQ         $16, AX
	ADDQ         BX, DX
	ADDQ         AX, DX
	MOVQ         DX, QUEUE(queue_byNode)(BX*8)

	ANDL  $-const_groupSize, BX
	LEAQ  QUEUE(queue_byNode)(BX*8), R8
	LEAQ  (8*const_groupSize)(R8), R9
	BEST_OF(inGroup)
	SHRL  $4, BX
	VMOVQ X0, QUEUE(queue_byGroup)(BX*8)
	MOVQ  QUEUE(queue_groups), R9
	LEAQ  QUEUE(queue_byGroup), R8
	LEAQ  (R8)(R9*8), R9
	BEST_OF(ofGroups)
	VMOVQ X0, QUEUE(queue_best)
	JMP   play

ranOut:
	MOVB $1, Search_RanOut(DI)

done:
	MOVQ count+8(FP), BX
	MOVQ BX, reached+24(FP)
	RET
