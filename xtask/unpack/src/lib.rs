//! Undoes LZMA, in which the inlined engine is a fifth smaller than in gzip.
//!
//! Browsers have no decoder for it. In JavaScript one takes three times as long as in WebAssembly, and a
//! library's is 14 kB where this is 2. It reads only what `xtask pack` writes: a ".lzma" file whose model
//! looks at the top four bits of the byte before, and not at a byte's position.

#![cfg_attr(target_arch = "wasm32", no_std)]

pub const CONTEXT_BITS: u32 = 4;
const HEADER: usize = 13;

/// The odds that a bit is 0, out of `ONE`. They start even, and learn.
type Odds = u16;
const ONE: Odds = 2048;
const EVEN: Odds = ONE / 2;

/// The state tells what came last. From this one on, that was a match.
const AFTER_MATCH: usize = 7;

#[derive(Clone)]
struct RangeDecoder<'a> {
    range: u32,
    code: u32,
    input: core::slice::Iter<'a, u8>,
}

impl RangeDecoder<'_> {
    #[inline(always)]
    fn split(&mut self, lower: u32, upper: u32) -> usize {
        // With a mask there is no branch, which would be mispredicted half the time.
        let is_one = self.code >= lower;
        let mask = u32::from(is_one).wrapping_neg();
        (self.range, self.code) = (lower ^ (lower ^ upper) & mask, self.code - (lower & mask));
        if self.range < 1 << 24 {
            self.range <<= 8;
            self.code = self.code << 8 | u32::from(self.input.next().copied().unwrap_or(0));
        }
        is_one.into()
    }

    #[inline(always)]
    fn bit(&mut self, odds: &mut Odds) -> usize {
        let lower = (self.range >> 11) * u32::from(*odds);
        let bit = self.split(lower, self.range - lower);
        // A thirty-second of the way toward what came, rounded toward where the odds were.
        let toward = i32::from(ONE) - (i32::from(ONE) - 31) * bit as i32;
        *odds = (i32::from(*odds) + ((toward - i32::from(*odds)) >> 5)) as Odds;
        bit
    }

    /// A number whose first bits are in `node`, highest bit first, each in the light of those before.
    #[inline(never)]
    fn tree(&mut self, odds: &mut [Odds], mut node: usize) -> usize {
        // A copy stays in registers.
        let mut bits = self.clone();
        while let Some(odds) = odds.get_mut(node) {
            node = node << 1 | bits.bit(odds);
        }
        *self = bits;
        node - odds.len()
    }

    fn reversed(&mut self, odds: &mut [Odds], bits: usize) -> usize {
        self.tree(&mut odds[..1 << bits], 1).reverse_bits() >> (usize::BITS as usize - bits)
    }

    /// A byte that is likely to begin as `expected` does.
    #[inline(never)]
    fn byte_like(&mut self, odds: &mut [[Odds; 256]; 3], expected: u8) -> usize {
        let mut node = 1;
        for wanted in (0..8).rev().map(|shift| usize::from(expected >> shift & 1)) {
            node = node << 1 | self.bit(&mut odds[1 + wanted][node % 256]);
            if node & 1 != wanted {
                break;
            }
        }
        self.tree(&mut odds[0], node)
    }

    fn length(&mut self, odds: &mut [Odds; 272]) -> usize {
        if self.bit(&mut odds[0]) == 0 {
            2 + self.tree(&mut odds[..8], 1)
        } else if self.bit(&mut odds[8]) == 0 {
            10 + self.tree(&mut odds[8..16], 1)
        } else {
            18 + self.tree(&mut odds[16..], 1)
        }
    }
}

struct Decoder<'a> {
    bits: RangeDecoder<'a>,
    state: usize,
    /// The last four distances, each less one, the latest first.
    recent: [usize; 4],
    literals: [[[Odds; 256]; 3]; 1 << CONTEXT_BITS],
    choices: [[Odds; 6]; 12],
    lengths: [[Odds; 272]; 2],
    slots: [[Odds; 64]; 4],
    near: [Odds; 128],
    low: [Odds; 16],
}

impl Decoder<'_> {
    fn choose(&mut self, question: usize) -> bool {
        self.bits.bit(&mut self.choices[self.state][question]) == 1
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.bits.tree(&mut self.slots[(length - 2).min(3)], 1);
        if slot < 4 {
            return slot;
        }
        let (bits, top) = (slot / 2 - 1, 2 | slot & 1);
        if slot < 14 {
            return (top << bits) + self.bits.reversed(&mut self.near[(top << bits) - slot..], bits);
        }
        let high = (4..bits).fold(top, |high, _| high << 1 | self.bits.split(self.bits.range / 2, self.bits.range / 2));
        high << 4 | self.bits.reversed(&mut self.low, 4)
    }

    /// Puts the match's distance first among the recent ones, and gives its length.
    fn read_match(&mut self) -> usize {
        let is_repeat = self.choose(1);
        let age = if is_repeat { (2..5).take_while(|&question| self.choose(question)).count() } else { 3 };
        let is_one_byte = age == 0 && !self.choose(5);
        let length = if is_one_byte { 1 } else { self.bits.length(&mut self.lengths[usize::from(is_repeat)]) };
        let distance = if is_repeat { self.recent[age] } else { self.distance(length) };
        (0..age).rev().for_each(|older| self.recent[older + 1] = self.recent[older]);
        self.recent[0] = distance;
        self.state = usize::from(is_repeat) + if self.state < AFTER_MATCH { 7 + usize::from(is_one_byte) } else { 10 };
        length
    }

    /// Writes a literal or a match at `at`, and gives its end. A browser optimises a function only between calls.
    #[inline(never)]
    fn write_next(&mut self, output: &mut [u8], at: usize) -> usize {
        if self.choose(0) {
            let end = at + self.read_match();
            (at..end).for_each(|at| output[at] = output[at - self.recent[0] - 1]);
            return end;
        }
        let before = output.get(at.wrapping_sub(1)).copied().unwrap_or(0);
        let odds = &mut self.literals[usize::from(before >> (8 - CONTEXT_BITS))];
        output[at] = match self.state {
            ..AFTER_MATCH => self.bits.tree(&mut odds[0], 1),
            _ => self.bits.byte_like(odds, output[at - self.recent[0] - 1]),
        } as u8;
        self.state = self.state.saturating_sub(if self.state < 10 { 3 } else { 6 });
        at + 1
    }
}

/// `output` must have the size that the header states.
pub fn decompress(packed: &[u8], output: &mut [u8]) {
    let (start, rest) = packed[HEADER..].split_at(5);
    let code = start.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
    let mut decoder = Decoder {
        bits: RangeDecoder { range: u32::MAX, code, input: rest.iter() },
        state: 0,
        recent: [0; 4],
        literals: [[[EVEN; _]; _]; _],
        choices: [[EVEN; _]; _],
        lengths: [[EVEN; _]; _],
        slots: [[EVEN; _]; _],
        near: [EVEN; _],
        low: [EVEN; _],
    };
    let mut at = 0;
    while at < output.len() {
        at = decoder.write_next(output, at);
    }
}

/// Decompresses the `packed` bytes at `start` into the `size` bytes after them.
///
/// # Safety
///
/// All those bytes must lie in memory that the caller has added to the instance's own.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(start: *mut u8, packed: usize, size: usize) {
    // SAFETY: as the caller promises. There is no allocator here that could hand out the memory instead.
    let (packed, output) = unsafe { core::slice::from_raw_parts_mut(start, packed + size) }.split_at_mut(packed);
    decompress(packed, output);
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
