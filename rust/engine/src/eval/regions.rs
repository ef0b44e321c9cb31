//! The layer that relates points to their neighbours.
//!
//! The board is cut into 7 × 7 *tiles* of up to 3 × 3 points, and every 2 × 2 tiles make a *region*.
//! A region sums the first few channels of its points, and has an activation of its own for each.
//! So the network can tell chances that lie close together from the same ones spread out.

use bytemuck::{Pod, Zeroable};

use super::lanes::{Channels, Lanes, Row};
use super::shape::{PER_POINT, PER_REGION};
use crate::board::{POINTS, Point, SIZE, Size};

const SIDE: usize = 7;
pub const TILES: usize = SIDE * SIDE;
pub const REGIONS: usize = (SIDE - 1) * (SIDE - 1);
/// A gain counts in this many parts.
pub const GAIN_UNIT: i32 = 1 << 14;

/// A region's channels: Black's, then White's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Local(pub [[i16; PER_REGION]; 2]);

impl Channels for Local {}

/// The tile of each point of one board.
#[derive(Clone, Copy)]
pub struct Tiling([u8; POINTS]);

impl Tiling {
    /// A smaller board is tiled as the middle of the full one, less the centre lines if it is
    /// even. So its tiles have the board's symmetries too.
    pub fn new(size: Size) -> Self {
        let side = size.side();
        let band = |at: usize| {
            let skips_centre = side.is_multiple_of(2) && at >= side / 2;
            (at + (SIZE - side) / 2 + usize::from(skips_centre) + 1) / 3
        };
        let mut tiles = [0; POINTS];
        for (row, tiles) in tiles.chunks_exact_mut(SIZE).enumerate().take(side) {
            for (column, tile) in tiles.iter_mut().enumerate().take(side) {
                *tile = (band(row) * SIDE + band(column)) as u8;
            }
        }
        Self(tiles)
    }

    /// Whether each region holds `point`.
    pub fn regions_of(&self, point: Point) -> [bool; REGIONS] {
        std::array::from_fn(|region| tiles_of(region).contains(&self.of(point)))
    }

    /// The tile that holds `point`.
    #[inline(always)]
    pub fn of(&self, point: Point) -> usize {
        self.0[point.index()].into()
    }
}

/// The tiles of a region.
#[inline(always)]
pub fn tiles_of(region: usize) -> [usize; 4] {
    let corner = region + region / (SIDE - 1);
    [corner, corner + 1, corner + SIDE, corner + SIDE + 1]
}

/// The part of a row that regions see.
#[inline(always)]
fn local(row: &Row) -> Local {
    let mut local = [[0; PER_REGION]; 2];
    local[0].copy_from_slice(&row.0[..PER_REGION]);
    local[1].copy_from_slice(&row.0[PER_POINT..][..PER_REGION]);
    Local(local)
}

/// Adds the part of `row` that regions see to a tile.
#[inline(always)]
pub fn add_to_tile(lanes: impl Lanes, tiles: &mut [Local; TILES], tile: usize, row: &Row) {
    let tile = &mut tiles[tile];
    *tile = lanes.add(*tile, local(row));
}

/// A region's sum of activations, given each tile's.
#[inline(always)]
pub fn sum_of(lanes: impl Lanes, region: usize, tiles: &[Local; TILES]) -> Local {
    let [a, b, c, d] = tiles_of(region);
    lanes.add(lanes.add(tiles[a], tiles[b]), lanes.add(tiles[c], tiles[d]))
}

/// The layer's weights, which are the same for both colours.
#[derive(Clone, Copy, Zeroable)]
pub struct Regions {
    pub gain: Local,
    pub bias: Local,
}

impl Regions {
    /// Hands each region's number and activations to `visit`, and returns their total.
    #[inline(always)]
    pub fn activate(
        &self,
        lanes: impl Lanes,
        tiles: &[Local; TILES],
        mut visit: impl FnMut(usize, Local),
    ) -> Local {
        let mut total = Local::all(0);
        for row in 0..SIDE - 1 {
            let mut left = lanes.add(tiles[row * SIDE], tiles[(row + 1) * SIDE]);
            for column in 1..SIDE {
                let right = lanes.add(tiles[row * SIDE + column], tiles[(row + 1) * SIDE + column]);
                let sum = lanes.add(std::mem::replace(&mut left, right), right);
                // Four times the sum and the upper half of its product divide by `GAIN_UNIT`.
                let twice = lanes.add(sum, sum);
                let scaled = lanes.high_product(lanes.add(twice, twice), self.gain);
                let region = lanes.clip(lanes.add(scaled, self.bias));
                visit(row * (SIDE - 1) + column - 1, region);
                total = lanes.add(total, region);
            }
        }
        total
    }
}

/// What each tile's points get from their regions, given the policy's `weights`.
#[inline(always)]
pub fn tile_scores(lanes: impl Lanes, regions: &[Local; REGIONS], weights: Local) -> [i32; TILES] {
    // Each region's score stands where its last tile does. The zeros around them spare the edges
    // a rule of their own.
    let mut padded = [0; TILES + SIDE + 1];
    for (number, &region) in regions.iter().enumerate() {
        padded[tiles_of(number)[3]] = lanes.dot(region, weights);
    }
    let mut scores = [0; TILES];
    for (tile, score) in scores.iter_mut().enumerate() {
        *score = padded[tile] + padded[tile + 1] + padded[tile + SIDE] + padded[tile + SIDE + 1];
    }
    scores
}
