; spindash_boundary_fix, from Subpixel.
;
; A spindash's release sets the ground speed and leaves the velocity at 0. The
; test against the screen's edges comes next and goes by the velocity, so a
; player who touches an edge is stopped there again. Setting the velocity too
; lets him leave.

; Called in place of the release's sound, with Sonic or Tails in a0.
SpindashFix_Release:
	jsr	(PlaySound).l
	move.b	angle(a0),d0
	jsr	(CalcSine).l		; d0 = sine, d1 = cosine, each times 256
	move.w	inertia(a0),d2
	muls.w	d2,d0
	muls.w	d2,d1
	asr.l	#8,d0
	asr.l	#8,d1
	move.w	d1,x_vel(a0)
	move.w	d0,y_vel(a0)
	rts
