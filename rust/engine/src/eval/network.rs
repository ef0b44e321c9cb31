//! The network's weights, and the file that holds them. `docs/training.md` has the format.

use std::sync::{Arc, LazyLock};

use bytemuck::Zeroable;

use super::heads::{FEATURES, HIDDEN, Heads, VALUE_HIDDEN};
use super::lanes::{HALF, Row};
use super::regions::{LOCAL, Regions};
use super::trunk::Trunk;
use super::{PATTERNS, swapped_patterns};

static BUILT_IN_FILE: &[u8] = include_bytes!("../../network.c6net");
const MAGIC: &[u8] = b"C6NETWK\n";

/// The widths in a version of the file. A narrower network is the present one with zeros for the
/// weights that it lacks.
#[derive(Clone, Copy)]
struct Widths {
    half: usize,
    local: usize,
    value_hidden: usize,
}

const VERSIONS: [Widths; 2] = [
    Widths { half: 24, local: 0, value_hidden: 16 },
    Widths { half: HALF, local: LOCAL, value_hidden: VALUE_HIDDEN },
];

impl Widths {
    fn integer_bytes(self) -> usize {
        2 * (PATTERNS * self.half + self.local) * size_of::<i16>()
    }

    fn float_bytes(self) -> usize {
        let inputs = 2 * (self.half + self.local);
        let (board, policy) = ((inputs + 2) * HIDDEN, 2 * (HIDDEN + 1) * inputs);
        (board + policy + (HIDDEN + 2) * self.value_hidden + 1) * size_of::<f32>()
    }
}

/// Why a file is not a usable network.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum NetworkError {
    #[error("this is not a Connect6 network")]
    Foreign,
    #[error("the network has format {0}: it needs a newer Connect6")]
    Newer(u32),
    #[error("the network is cut short")]
    Truncated,
    #[error("the network is damaged")]
    Damaged,
}

/// The weights of the evaluation.
pub struct Network {
    /// An embedding for each pattern on a row or column, then for each on a diagonal.
    pub(super) rows: Box<[Row; 2 * PATTERNS]>,
    pub(super) regions: Regions,
    pub(super) trunk: Box<Trunk>,
    pub(super) heads: Box<Heads>,
}

impl Network {
    /// The file of the network that ships with the engine.
    pub const BUILT_IN_FILE: &[u8] = BUILT_IN_FILE;

    /// Reads a network file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
        let (version, rest) = rest.split_first_chunk().ok_or(NetworkError::Truncated)?;
        let version = u32::from_le_bytes(*version);
        let at = version.checked_sub(1).ok_or(NetworkError::Damaged)?;
        let widths = *VERSIONS.get(at as usize).ok_or(NetworkError::Newer(version))?;
        let (check, body) = rest.split_first_chunk().ok_or(NetworkError::Truncated)?;
        let size = widths.integer_bytes() + widths.float_bytes();
        if body.len() < size {
            return Err(NetworkError::Truncated);
        }
        if body.len() > size || crc32fast::hash(body) != u32::from_le_bytes(*check) {
            return Err(NetworkError::Damaged);
        }
        let (integers, floats) = body.split_at(widths.integer_bytes());
        let integers: Vec<_> =
            integers.as_chunks().0.iter().map(|&b| i16::from_le_bytes(b)).collect();
        let floats: Vec<_> = floats.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        if !floats.iter().all(|weight| weight.abs() < 1e6) {
            return Err(NetworkError::Damaged);
        }
        let (table, local) = integers.split_at(2 * PATTERNS * widths.half);
        let mut regions = Regions::zeroed();
        for (gain, bias) in regions.gain.0.iter_mut().zip(&mut regions.bias.0) {
            gain[..widths.local].copy_from_slice(&local[..widths.local]);
            bias[..widths.local].copy_from_slice(&local[widths.local..]);
        }
        let heads = read_heads(&floats, widths);
        Ok(Self { rows: read_rows(table, widths.half), regions, trunk: Trunk::new(&heads), heads })
    }

    /// The network that ships with the engine.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(BUILT_IN_FILE).expect("the built-in network is valid"))
        });
        NETWORK.clone()
    }
}

/// The file has Black's channels. White's are those of the pattern in the other colours.
fn read_rows(table: &[i16], half: usize) -> Box<[Row; 2 * PATTERNS]> {
    let mut rows: Box<[Row; 2 * PATTERNS]> = bytemuck::zeroed_box();
    for (own, twin) in swapped_patterns().enumerate() {
        for base in [0, PATTERNS] {
            for (channels, pattern) in rows[base + own].0.chunks_exact_mut(HALF).zip([own, twin]) {
                channels[..half].copy_from_slice(&table[(base + pattern) * half..][..half]);
            }
        }
    }
    rows
}

fn read_heads(mut floats: &[f32], widths: Widths) -> Box<Heads> {
    // Fills the first `filled` of every `stride` weights.
    let mut read = |weights: &mut [f32], stride: usize, filled: usize| {
        for part in weights.chunks_exact_mut(stride) {
            part[..filled].copy_from_slice(&floats[..filled]);
            floats = &floats[filled..];
        }
    };
    let features = widths.half + widths.local;
    let mut heads: Box<Heads> = bytemuck::zeroed_box();
    read(heads.board.as_flattened_mut(), FEATURES * HIDDEN, features * HIDDEN);
    read(heads.board_bias.as_flattened_mut(), HIDDEN, HIDDEN);
    read(heads.policy.as_flattened_mut().as_flattened_mut(), FEATURES, features);
    read(heads.policy_bias.as_flattened_mut(), FEATURES, features);
    read(heads.value.as_flattened_mut(), VALUE_HIDDEN, widths.value_hidden);
    read(&mut heads.value_bias, VALUE_HIDDEN, widths.value_hidden);
    read(&mut heads.out, VALUE_HIDDEN, widths.value_hidden);
    read(std::slice::from_mut(&mut heads.out_bias), 1, 1);
    heads
}
