//! Three-vectors whose components are lanes.

use crate::lanes::{Lanes, Real, Row3};
use glam::{Mat3, Vec3};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy)]
pub(crate) struct Vector<R> {
    pub x: R,
    pub y: R,
    pub z: R,
}

impl<R: Real> Vector<R> {
    #[inline(always)]
    pub fn new(x: R, y: R, z: R) -> Self {
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn splat(value: Vec3) -> Self {
        Self::new(R::splat(value.x), R::splat(value.y), R::splat(value.z))
    }

    #[inline(always)]
    pub fn read(rows: &Row3, lane: usize) -> Self {
        let [x, y, z] = rows;
        Self::new(
            R::read(&x.0, lane),
            R::read(&y.0, lane),
            R::read(&z.0, lane),
        )
    }

    #[inline(always)]
    pub fn write(self, rows: &mut Row3, lane: usize) {
        self.x.write(&mut rows[0].0, lane);
        self.y.write(&mut rows[1].0, lane);
        self.z.write(&mut rows[2].0, lane);
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> R {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The part that lies along the surface which has this unit normal.
    #[inline(always)]
    pub fn along(self, normal: Self) -> Self {
        self - normal * self.dot(normal)
    }

    #[inline(always)]
    pub fn turned(self, by: &Mat3) -> Self {
        Self::splat(by.x_axis) * self.x
            + Self::splat(by.y_axis) * self.y
            + Self::splat(by.z_axis) * self.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }
}

impl<L: Lanes> Vector<L> {
    #[inline(always)]
    pub fn load(rows: &Row3) -> Self {
        Self::read(rows, 0)
    }

    #[inline(always)]
    pub fn store(self, rows: &mut Row3) {
        self.write(rows, 0);
    }

    #[inline(always)]
    pub fn mirrored<const AXIS: usize>(self) -> Self {
        Self::new(
            self.x.mirrored::<AXIS>(),
            self.y.mirrored::<AXIS>(),
            self.z.mirrored::<AXIS>(),
        )
    }

    #[inline(always)]
    pub fn sum(self) -> Vec3 {
        Vec3::new(self.x.sum(), self.y.sum(), self.z.sum())
    }
}

impl<R: Real> Add for Vector<R> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<R: Real> Sub for Vector<R> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<R: Real> Mul<R> for Vector<R> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: R) -> Self {
        Self::new(self.x * scale, self.y * scale, self.z * scale)
    }
}
