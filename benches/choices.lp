% A domain's choices as an answer set program, for speed.py to time clingo on.
%
% It picks a method for each task and an offer for each needed service, and respects exclusions and
% the setting. It leaves out roles and so which object fills them, order, causal links and threats,
% negative needs, several instances of a task or object, casting agents, difficulty, ranking and all
% output. So clingo has much less to do than drillsmith.

active(T) :- template(T).
1 { active(M) : method(T, M) } 1 :- active(T), task(T).
active(Step) :- active(X), calls(X, Step).
needed(C) :- active(X), needs(X, C).

% A service is met by an offer, and a state by a step that is there or by a free one.
1 { meets(O, S) : offer(O, _, Offered), service_is(Offered, S) } 1 :- needed(S), service(S).
1 { meets(A, C) : sets(A, C) } 1 :- needed(C), not service(C).
active(O) :- meets(O, _), offer(O, _, _).
active(A) :- meets(A, _), free(A).
:- meets(X, _), not active(X).

:- active(A), active(B), offer(A, Object, S), offer(B, Object, T), excludes(S, T).
:- active(O), offer(O, Object, _), unfit(Object).
:- target(T), not active(T).

#show active/1.
