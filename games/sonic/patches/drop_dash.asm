; drop_dash, from Subpixel: Sonic Mania's move, for Sonic.
;
; Press jump again in a jump and hold it. Once it is charged, he stays in a ball
; on landing and dashes on the next frame. Every routine has Sonic in a0, unless
; it says otherwise.

DropDash_Frames		equ	20	; of holding jump, after the press
DropDash_RiseLimit	equ	$400	; it does not charge in a faster rise
DropDash_Speed		equ	$800
DropDash_Cap		equ	$C00
DropDash_SuperSpeed	equ	$C00
DropDash_SuperCap	equ	$D00

; One word of Sonic's object that the game leaves unused. If your hack has taken
; it, choose another.
dropdash_state		equ	$20
dropdash_charged	equ	dropdash_state		; a flag
dropdash_count		equ	dropdash_state+1	; 0 off, 1 ready, from 2 up charging

; Bits of the status byte, and buttons. Disassemblies differ in their names.
dropdash_facing_left	equ	0
dropdash_in_air		equ	1
dropdash_rolling	equ	2
dropdash_left		equ	4
dropdash_right		equ	8
dropdash_jump		equ	$70

; Called in place of the jump's sound.
DropDash_Jump:
	move.w	#1,dropdash_state(a0)	; ready, and not charged
	jmp	(PlaySound).l

; Called in place of a downward spring's sound, with the player in a1. Such a
; spring leaves him in his jump, so DropDash_Watch would not notice it.
DropDash_Spring:
	clr.w	dropdash_state(a1)
	jmp	(PlaySound).l

; Called before each frame's movement, in place of the test for an object that
; holds him. Returns with Z clear to skip that movement.
; Many objects can take him out of his jump, and this catches them all.
DropDash_Watch:
	tst.w	dropdash_state(a0)
	beq.s	.usual
	btst	#0,obj_control(a0)
	bne.s	.over
	btst	#dropdash_rolling,status(a0)
	beq.s	.over
	btst	#dropdash_in_air,status(a0)
	beq.s	.grounded
	tst.b	jumping(a0)
	bne.s	.usual
.over:
	clr.w	dropdash_state(a0)
.usual:
	btst	#0,obj_control(a0)
	rts
.grounded:
	tst.b	dropdash_charged(a0)
	beq.s	.over
	; The launch is a frame of rolling without its jump, slope, friction or steering.
	bsr.s	DropDash_Launch
	jsr	(Obj01_Roll_ResetScr).l
	jsr	(Sonic_LevelBound).l
	jsr	(ObjectMove).l
	jsr	(AnglePos).l
	jsr	(Sonic_SlopeRepel).l
	moveq	#1,d0
	rts

; Sets his facing and ground speed.
DropDash_Launch:
	clr.w	dropdash_state(a0)
	move.w	#DropDash_Speed,d1
	move.w	#DropDash_Cap,d2
	tst.b	(Super_Sonic_flag).w
	beq.s	.turn
	move.w	#DropDash_SuperSpeed,d1
	move.w	#DropDash_SuperCap,d2
.turn:
	moveq	#dropdash_left+dropdash_right,d0	; both at once count as neither
	and.b	(Ctrl_1_Held_Logical).w,d0
	subq.b	#dropdash_left,d0
	bne.s	.notLeft
	bset	#dropdash_facing_left,status(a0)
.notLeft:
	subq.b	#dropdash_right-dropdash_left,d0
	bne.s	.aim
	bclr	#dropdash_facing_left,status(a0)
.aim:
	; The shifts round down, so the two directions are not mirror images.
	move.w	inertia(a0),d0
	btst	#dropdash_facing_left,status(a0)
	bne.s	.leftwards
	tst.w	d0
	bmi.s	.backwards
	asr.w	#2,d0			; forwards: a quarter of his speed is kept, up to the cap
	add.w	d0,d1
	cmp.w	d2,d1
	ble.s	.go
	bra.s	.capped
.leftwards:
	neg.w	d1
	neg.w	d2
	tst.w	d0
	bgt.s	.backwards
	asr.w	#2,d0
	add.w	d0,d1
	cmp.w	d2,d1
	bge.s	.go
.capped:
	move.w	d2,d1
	bra.s	.go
.backwards:
	tst.b	angle(a0)		; backwards: half of it counts against him, on a slope
	beq.s	.go
	asr.w	#1,d0
	add.w	d0,d1
.go:
	move.w	d1,inertia(a0)
	move.w	#SndID_SpindashRelease,d0
	jmp	(PlaySound).l

; Called on each frame in the air in a ball, in place of the fall.
DropDash_Charge:
	move.b	dropdash_count(a0),d1
	beq.s	.fall
	moveq	#dropdash_jump,d0
	and.b	(Ctrl_1_Held_Logical).w,d0
	tst.b	dropdash_charged(a0)
	beq.s	.uncharged
	tst.b	d0
	bne.s	.fall
	clr.w	dropdash_state(a0)	; letting go cancels a full charge, and only pauses any other
	bra.s	.fall
.uncharged:
	cmpi.w	#-DropDash_RiseLimit,y_vel(a0)
	blt.s	.fall
	subq.b	#1,d1
	bne.s	.count
	and.b	(Ctrl_1_Press_Logical).w,d0	; it starts with a new press
.count:
	tst.b	d0
	beq.s	.fall
	addq.b	#1,dropdash_count(a0)
	cmpi.b	#DropDash_Frames+2,dropdash_count(a0)
	bcs.s	.fall
	st	dropdash_charged(a0)
	move.w	#SndID_SpindashRev,d0
	jsr	(PlaySound).l
.fall:
	jmp	(ObjectMoveAndFall).l

; Called on landing, in place of the test for a ball to uncurl. Returns with Z
; set to leave him as he is. The callers need all of their registers.
DropDash_Land:
	cmpi.b	#2,routine(a0)		; being hurt, dying and drowning come this way too
	bne.s	.ended
	btst	#0,obj_control(a0)
	bne.s	.ended
	tst.b	dropdash_charged(a0)
	bne.s	.charged
.ended:
	clr.w	dropdash_state(a0)
	btst	#dropdash_rolling,status(a0)
	rts
.charged:
	; A jump out of a roll has his standing height, so he may have to shrink towards the ground.
	movem.l	d0-d1,-(sp)
	moveq	#-$E,d1
	add.b	y_radius(a0),d1
	ext.w	d1
	move.b	angle(a0),d0		; the nearest side, with diagonals going to floor and ceiling
	btst	#6,d0
	bne.s	.round
	subq.b	#1,d0
.round:
	addi.b	#$20,d0
	andi.b	#$C0,d0
	beq.s	.down
	add.b	d0,d0			; carry: the ceiling or the right wall; zero: the ceiling
	beq.s	.up
	bcs.s	.right
	neg.w	d1
.right:
	add.w	d1,x_pos(a0)
	bra.s	.ball
.up:
	neg.w	d1
.down:
	add.w	d1,y_pos(a0)
.ball:
	move.b	#$E,y_radius(a0)
	move.b	#7,x_radius(a0)
	move.b	#AniIDSonAni_Roll,anim(a0)
	moveq	#0,d0
	movem.l	(sp)+,d0-d1		; this leaves the flags alone
	rts

; Called after his animation, in place of the test against objects. A charged
; Sonic shows the spindash's pictures. His animation is still the roll, because
; that is what monitors and badniks look for.
DropDash_Pose:
	tst.b	dropdash_charged(a0)
	beq.s	.touch
	tst.b	jumping(a0)
	beq.s	.touch
	cmpi.b	#AniIDSonAni_Roll,anim(a0)
	bne.s	.touch
	moveq	#7,d0
	and.b	(Vint_runcount+3).w,d0
	lea	(SonAni_Spindash+1).l,a1	; its list of pictures, after the byte for its pace
	move.b	(a1,d0.w),mapping_frame(a0)
	clr.b	anim_frame_duration(a0)	; so that the roll's own picture returns at once
.touch:
	jmp	(TouchResponse).l
