# Every key of teams, decisions and the clock. This file is frozen.
name: teams
players:
  operator: {count: 2, brief: You run the plant., data: {desk: 1}}
  chief: {label: duty chief, about: Decides for the plant.}
  lawyer: {joins_after: call_lawyer}
objectives:
  report_in_time: {label: Tell the regulator in time, about: The limit is short., data: {code: 7}}
  keep_running:
services: [storm, generator]
states: [warned, bought]
objects:
  weather: {agent: true, can: [strike, warn, surge], offers: storm}
  diesel: {offers: generator}
actions:
  shed_load: {takes: 10 min}
  call_lawyer:
  start_diesel: {needs: generator}
  buy_power: {effects: bought}
  haggle:
  pump: {needs: warned}
  notify: {trains: report_in_time}
  strike: {params: [W], by: W, tell: Lightning strikes the main line.}
  warn: {params: [W], by: W, effects: warned, tell: The river is rising.}
  surge: {params: [W], by: W}
tasks:
  drain:
    trains: [keep_running]
    methods: {pumping: {steps: pump}}
templates:
  outage:
    needs: storm(W)
    injects:
      - {do: strike(W), at: 0}
      - {do: warn(W), at: 2 h, to: operator, channel: radio}
      - {do: surge(W), at: 1 h, to: [chief], when: bought, about: Only if power is bought.}
    steps:
      - {do: shed_load, by: operator}
      - {do: call_lawyer, by: [chief]}
      - decide: Where does the power come from?
        by: chief
        trains: keep_running
        within: 1 h
        options:
          own: {label: Start the diesel, steps: [start_diesel], avoid: {do: haggle, why: No time.}}
          buy:
            steps: [buy_power]
            score: 0.5
            why: The market may close.
            debrief: What did it cost?
            injects: {do: surge(W), at: 5 min}
      - {do: drain, by: operator}
      - {do: notify, by: lawyer, critical: true, within: 1 d 3 h, from: strike}
  night:
    players: {chief: {brief: You are alone tonight.}}
    steps: {repeat: shed_load, max: 2, by: chief}
translations:
  nl:
    players.operator.brief: U bedient de centrale.
    objectives.report_in_time.label: Meld het op tijd
    templates.night.players.chief.brief: U bent vannacht alleen.
    templates.outage.decide1.label: Waar komt de stroom vandaan?
    templates.outage.decide1.own.label: Start de diesel
    templates.outage.decide1.own.avoid.haggle.why: Geen tijd.
    templates.outage.decide1.buy.why: De markt kan sluiten.
