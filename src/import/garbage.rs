//! The garbage that waits for a player: how it arrives, is cancelled, and gets its holes.

use std::collections::VecDeque;

use super::chance::Chance;
use super::events::Attack;
use super::settings::Settings;

struct Packet {
    attack: Attack,
    /// None until the server has confirmed it.
    ripe_at: Option<f64>,
}

pub struct Garbage<'a> {
    settings: &'a Settings,
    chance: Chance,
    packets: VecDeque<Packet>,
    /// The holes of rows that enter one at a time, where the game has that rule.
    pub entering: VecDeque<usize>,
    /// The number and lines of each attack sent that the opponent may not have heard of.
    in_flight: VecDeque<(u64, u32)>,
    sends: u64,
    column: Option<usize>,
    is_column_fresh: bool,
    pub attack: u64,
    pub sent: u64,
    pub received: u64,
}

impl<'a> Garbage<'a> {
    pub fn new(settings: &'a Settings) -> Garbage<'a> {
        Garbage {
            settings,
            chance: Chance::new(settings.seed),
            packets: VecDeque::new(),
            entering: VecDeque::new(),
            in_flight: VecDeque::new(),
            sends: 0,
            column: None,
            is_column_fresh: false,
            attack: 0,
            sent: 0,
            received: 0,
        }
    }

    /// Attacks that crossed in flight cancel first. Gives the lines that are left.
    pub fn arrive(&mut self, mut attack: Attack) -> u32 {
        self.in_flight.retain_mut(|(number, lines)| {
            let met = if *number <= attack.acknowledged { 0 } else { attack.lines.min(*lines) };
            (attack.lines, *lines) = (attack.lines - met, *lines - met);
            *number > attack.acknowledged && *lines > 0
        });
        if attack.lines > 0 {
            self.packets.push_back(Packet { attack, ripe_at: None });
        }
        attack.lines
    }

    pub fn confirm(&mut self, id: u64, frame: f64) {
        if let Some(packet) = self.packets.iter_mut().find(|packet| packet.attack.id == id) {
            packet.ripe_at = Some(frame + self.settings.garbagespeed);
            self.received += u64::from(packet.attack.lines);
        }
    }

    /// `pieces` includes the one that attacks. Gives the lines that were cancelled beyond the attack's own.
    pub fn send(&mut self, lines: u32, pieces: usize) -> u32 {
        if lines == 0 {
            return 0;
        }
        let queued: u64 = self.packets.iter().map(|packet| u64::from(packet.attack.lines)).sum();
        let counts_twice = pieces <= self.settings.openerphase && queued >= self.sent;
        let left = lines - self.cancel(lines);
        self.attack += u64::from(lines);
        if left > 0 {
            (self.sent, self.sends) = (self.sent + u64::from(left), self.sends + 1);
            self.in_flight.extend((self.settings.passthrough == "zero").then_some((self.sends, left)));
        }
        if counts_twice { self.cancel(lines) } else { 0 }
    }

    /// Gives how many there were to cancel.
    fn cancel(&mut self, most: u32) -> u32 {
        let mut done = self.entering.drain(..self.entering.len().min(most as usize)).count() as u32;
        while let Some(Packet { attack, .. }) = self.packets.front_mut().filter(|_| done < most) {
            let met = attack.lines.min(most - done);
            (attack.lines, done) = (attack.lines - met, done + met);
            if attack.lines == 0 {
                self.packets.pop_front();
                if self.settings.has_late_holes {
                    self.finish_packet();
                }
            }
        }
        done
    }

    /// The hole of the next line that may rise.
    pub fn take_ripe(&mut self, frame: f64) -> Option<usize> {
        let place = self.packets.iter().position(|packet| packet.ripe_at.is_some_and(|at| at <= frame))?;
        self.packets[place].attack.lines -= 1;
        let Attack { lines, column, .. } = self.packets[place].attack;
        let hole = if self.settings.version <= 15 { column } else { self.next_hole() };
        if lines == 0 {
            self.packets.remove(place);
            self.finish_packet();
        }
        Some(hole % self.settings.boardwidth)
    }

    fn next_hole(&mut self) -> usize {
        let kept = self
            .column
            .filter(|_| self.chance.draw() >= self.settings.messiness_inner || self.is_column_fresh);
        self.is_column_fresh = false;
        kept.unwrap_or_else(|| self.roll())
    }

    fn finish_packet(&mut self) {
        if self.chance.draw() < self.settings.messiness_change {
            self.roll();
            self.is_column_fresh = self.settings.has_late_holes;
        }
    }

    fn roll(&mut self) -> usize {
        *self.column.insert(self.chance.below(self.settings.boardwidth))
    }
}
