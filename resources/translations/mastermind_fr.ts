<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Daily code of {day}</source>
        <translation>Code du jour, le {day}</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Niveau : {level}</translation>
    </message>
    <message>
        <source>Choose from</source>
        <translation>Au choix</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Hide this code</source>
        <translation>Cacher ce code</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Code suivant</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Play strictly</source>
        <translation>Jeu strict</translation>
    </message>
    <message>
        <source>Allow only guesses that fit; again to allow any</source>
        <translation>N’accepter que les propositions possibles ; de nouveau pour tout accepter</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Prendre un indice ?</translation>
    </message>
    <message>
        <source>A hint; ask again for more</source>
        <translation>Un indice ; redemandez pour en savoir plus</translation>
    </message>
    <message>
        <source>Write it in my notebook</source>
        <translation>Noter dans le carnet</translation>
    </message>
    <message>
        <source>Write the last hint in your notebook</source>
        <translation>Noter le dernier indice dans votre carnet</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take back your last note</source>
        <translation>Annuler votre dernière note</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Note that 3 is out, or in; again to take it back</source>
        <translation>Noter le 3 absent, ou présent ; répéter pour annuler</translation>
    </message>
    <message>
        <source>Note that 3 is not in hole 2; confirm, that it is</source>
        <translation>Noter que le 3 n’est pas en case 2 ; confirmer, qu’il y est</translation>
    </message>
    <message>
        <source>Keep 3 in hole 2, and type only the other holes</source>
        <translation>Garder le 3 en case 2 et ne taper que les autres</translation>
    </message>
    <message>
        <source>Show your notes, or clear them</source>
        <translation>Afficher vos notes, ou les effacer</translation>
    </message>
    <message>
        <source>Correct a row</source>
        <translation>Corriger une ligne</translation>
    </message>
    <message>
        <source>Mark row 2 again, or the last row</source>
        <translation>Corriger la réponse de la ligne 2, ou la dernière</translation>
    </message>
    <message>
        <source>Enter my code</source>
        <translation>Saisir mon code</translation>
    </message>
    <message>
        <source>Type your code, and have your marks checked</source>
        <translation>Taper votre code pour faire vérifier vos réponses</translation>
    </message>
    <message>
        <source>Assume one slip</source>
        <translation>Supposer une erreur</translation>
    </message>
    <message>
        <source>Let the computer assume that one row is wrong</source>
        <translation>Laisser l’ordinateur supposer qu’une ligne est fausse</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop the clock and hide the board</source>
        <translation>Arrêter le chrono et masquer le plateau</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Refuse a pause, or stop asking for one</source>
        <translation>Refuser une pause, ou ne plus en demander</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Pas de pause</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Send a line of chat</source>
        <translation>Envoyer un message</translation>
    </message>
    <message>
        <source>Send a reaction</source>
        <translation>Envoyer une réaction</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Faire entrer</translation>
    </message>
    <message>
        <source>Let in somebody who waits, by default the first</source>
        <translation>Faire entrer quelqu’un qui attend, par défaut le premier</translation>
    </message>
    <message>
        <source>Send away somebody who waits</source>
        <translation>Renvoyer quelqu’un qui attend</translation>
    </message>
    <message>
        <source>Invite a friend from afar</source>
        <translation>Inviter un ami au loin</translation>
    </message>
    <message>
        <source>Make an invitation for a friend on another network</source>
        <translation>Créer une invitation pour un ami sur un autre réseau</translation>
    </message>
    <message>
        <source>Start the party</source>
        <translation>Lancer le tournoi</translation>
    </message>
    <message>
        <source>Start with those who are here</source>
        <translation>Commencer avec ceux qui sont là</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>End the round now?</source>
        <translation>Finir la manche maintenant ?</translation>
    </message>
    <message>
        <source>Do not wait for the open boards</source>
        <translation>Ne pas attendre les plateaux en cours</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Exclure {name} ?</translation>
    </message>
    <message>
        <source>Send a guest or a watcher away</source>
        <translation>Renvoyer un invité ou un spectateur</translation>
    </message>
    <message>
        <source>End the party</source>
        <translation>Finir le tournoi</translation>
    </message>
    <message>
        <source>End the party now?</source>
        <translation>Finir le tournoi maintenant ?</translation>
    </message>
    <message>
        <source>Go straight to the final standings</source>
        <translation>Passer au classement final</translation>
    </message>
    <message>
        <source>Other terms…</source>
        <translation>Autres conditions…</translation>
    </message>
    <message>
        <source>A rematch with other rules or rounds</source>
        <translation>Une revanche avec d’autres règles ou manches</translation>
    </message>
    <message>
        <source>No rematch</source>
        <translation>Pas de revanche</translation>
    </message>
    <message>
        <source>Refuse a rematch, or stop asking for one</source>
        <translation>Refuser une revanche, ou retirer sa demande</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Réclamer la victoire</translation>
    </message>
    <message>
        <source>Take the win from a player who has stayed away</source>
        <translation>Réclamer la victoire si l’adversaire ne revient pas</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Try the connection again</source>
        <translation>Retenter la connexion</translation>
    </message>
    <message>
        <source>Edit the address</source>
        <translation>Modifier l’adresse</translation>
    </message>
    <message>
        <source>Look for the host at another address</source>
        <translation>Chercher l’hôte à une autre adresse</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play another game like this one</source>
        <translation>Jouer une autre partie comme celle-ci</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again when this match ends</source>
        <translation>Rejouer à la fin de ce match</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>See what each guess was worth</source>
        <translation>Voir ce que valait chaque proposition</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Rejouer à partir d’ici</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Show the result, ready to copy</source>
        <translation>Afficher le résultat, prêt à copier</translation>
    </message>
    <message>
        <source>Export a game</source>
        <translation>Exporter une partie</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie ?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up this board?</source>
        <translation>Renoncer à ce code ?</translation>
    </message>
    <message>
        <source>End this board</source>
        <translation>Renoncer à ce code</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Déclarer forfait</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Déclarer forfait ?</translation>
    </message>
    <message>
        <source>Concede the match</source>
        <translation>Concéder le match</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>Quitter le match ?</translation>
    </message>
    <message>
        <source>Leave; an unfinished game can be continued</source>
        <translation>Partir ; une partie en cours peut être reprise</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>You can be joined at</source>
        <translation>Pour vous rejoindre :</translation>
    </message>
    <message>
        <source>If that does not work:</source>
        <translation>Sinon, essayez :</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copier %1</translation>
    </message>
</context>
<context>
    <name>Admission</name>
    <message>
        <source>{name} is waiting to be let in</source>
        <translation>{name} attend à la porte</translation>
    </message>
    <message>
        <source>See who</source>
        <translation>Voir qui</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Spectateurs</translation>
    </message>
    <message>
        <source>You have removed them before</source>
        <translation>Vous l’avez déjà exclu</translation>
    </message>
    <message>
        <source>Comes in when you start</source>
        <translation>Entrera au lancement</translation>
    </message>
    <message>
        <source>A player of this name is away</source>
        <translation>Un joueur de ce nom est absent</translation>
    </message>
    <message>
        <source>Give them that seat</source>
        <translation>Lui donner cette place</translation>
    </message>
    <message>
        <source>As a new player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Somewhere else</source>
        <translation>Ailleurs</translation>
    </message>
    <message>
        <source>Send a short invitation. There is nothing to set up.</source>
        <translation>Envoyez une courte invitation. Il n’y a rien à régler.</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>Appel du relais…</translation>
    </message>
    <message>
        <source>Send it to your friend, who pastes it into Join.</source>
        <translation>Envoyez-la à votre ami, qui la colle dans Rejoindre.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>{name} wants to watch</source>
        <translation>{name} veut regarder</translation>
    </message>
    <message>
        <source>{name} wants to play</source>
        <translation>{name} veut jouer</translation>
    </message>
    <message>
        <source>Has your invitation</source>
        <translation>A votre invitation</translation>
    </message>
    <message>
        <source>From this computer</source>
        <translation>Depuis cet ordinateur</translation>
    </message>
    <message>
        <source>From the internet, at {address}</source>
        <translation>Depuis Internet, adresse {address}</translation>
    </message>
    <message>
        <source>From this network</source>
        <translation>Depuis ce réseau</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting to be let in</source>
        <translation>
            <numerusform>%n personne attend à la porte</numerusform>
            <numerusform>%n personnes attendent à la porte</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting to be let in by {name}</source>
        <translation>Attendez que {name} vous fasse entrer</translation>
    </message>
    <message>
        <source>The game goes through the relay {relay}, which cannot read it.</source>
        <translation>La partie passe par le relais {relay}, qui ne peut pas la lire.</translation>
    </message>
    <message>
        <source>The relay answers again.</source>
        <translation>Le relais répond de nouveau.</translation>
    </message>
    <message>
        <source>The relay for invitations</source>
        <translation>Le relais des invitations</translation>
    </message>
    <message>
        <source>Play Mastermind with me! Choose Join, and paste this: {text}</source>
        <translation>Viens jouer au Mastermind avec moi ! Choisis Rejoindre, et colle ceci : {text}</translation>
    </message>
    <message>
        <source>Your relay must be set to {relay}</source>
        <translation>Ton relais doit être {relay}</translation>
    </message>
    <message>
        <source>Your friend must type the same room.</source>
        <translation>Votre ami doit taper le même salon.</translation>
    </message>
    <message>
        <source>The server pairs whoever comes next. To meet a friend, both add a room, as in {address}/kitchen. For a match that has begun, choose Watch.</source>
        <translation>Le serveur vous oppose au prochain venu. Pour retrouver un ami, ajoutez tous deux un salon, comme {address}/cuisine. Pour un match commencé, choisissez Regarder.</translation>
    </message>
    <message>
        <source>The invitation {text} is copied: send it to your friend.</source>
        <translation>L’invitation {text} est copiée : envoyez-la à votre ami.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>usage: </source>
        <translation>usage : </translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>arguments</translation>
    </message>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>argument %(argument_name)s : %(message)s</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>arguments inconnus : %s</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>arguments manquants : %s</translation>
    </message>
    <message>
        <source>ignored explicit argument %r</source>
        <translation>la valeur %r est de trop</translation>
    </message>
    <message>
        <source>not allowed with argument %s</source>
        <translation>incompatible avec %s</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>%(value)r n’est pas valide (au choix : %(choices)s)</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>afficher cette aide et quitter</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>il manque une valeur</translation>
    </message>
    <message>
        <source>show program's version number and exit</source>
        <translation>afficher la version et quitter</translation>
    </message>
</context>
<context>
    <name>Assistant</name>
    <message>
        <source>Enter each guess that is played, with its marks. Nothing here is scored.</source>
        <translation>Saisissez chaque proposition jouée, avec sa réponse. Rien n’est compté ici.</translation>
    </message>
    <message>
        <source>Other board</source>
        <translation>Autre plateau</translation>
    </message>
    <message>
        <source>That was the code</source>
        <translation>C’était le code</translation>
    </message>
    <message>
        <source>The code must be</source>
        <translation>Le code est forcément</translation>
    </message>
    <message>
        <source>It leaves {worst} at most.</source>
        <translation>Elle en laisse {worst} au plus.</translation>
    </message>
    <message>
        <source>It may be the code.</source>
        <translation>C’est peut-être le code.</translation>
    </message>
    <message>
        <source>It cannot be the code, but it tells more.</source>
        <translation>Ce n’est pas le code, mais elle en apprend davantage.</translation>
    </message>
    <message>
        <source>A best next guess</source>
        <translation>Proposition conseillée</translation>
    </message>
    <message>
        <source>Another board is kept for these rules. Type {word}.</source>
        <translation>Un autre plateau est gardé pour ces règles. Tapez {word}.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>autre</translation>
    </message>
    <message>
        <source>fix 2</source>
        <translation>corriger 2</translation>
    </message>
    <message>
        <source>Enter row 2 afresh</source>
        <translation>Saisir de nouveau la ligne 2</translation>
    </message>
    <message>
        <source>remove 2</source>
        <translation>supprimer 2</translation>
    </message>
    <message>
        <source>Take row 2 out</source>
        <translation>Retirer la ligne 2</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Annuler le dernier changement</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>Begin another board</source>
        <translation>Commencer un autre plateau</translation>
    </message>
    <message>
        <source>A guess with its marks</source>
        <translation>Une proposition avec sa réponse</translation>
    </message>
</context>
<context>
    <name>AssistantScreen</name>
    <message>
        <source>I played this</source>
        <translation>Je l’ai jouée</translation>
    </message>
</context>
<context>
    <name>AssistantView</name>
    <message>
        <source>New board</source>
        <translation>Nouveau plateau</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Laisser</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Retirer la ligne</translation>
    </message>
    <message>
        <source>The code is cracked. Choose New board for another game.</source>
        <translation>Le code est déchiffré. Choisissez Nouveau plateau pour une autre partie.</translation>
    </message>
    <message>
        <source>Correct the pegs or the marks of row {row}</source>
        <translation>Corrigez les pions ou la réponse de la ligne {row}</translation>
    </message>
    <message>
        <source>Enter the marks that guess {row} was given</source>
        <translation>Saisissez la réponse reçue par la proposition {row}</translation>
    </message>
    <message>
        <source>Correct or remove a row with its pencil</source>
        <translation>Corrigez ou retirez une ligne avec son crayon</translation>
    </message>
    <message>
        <source>Enter guess {row}</source>
        <translation>Saisissez la proposition {row}</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Hidden until you are connected again</source>
        <translation>Masqué jusqu’au retour de la connexion</translation>
    </message>
    <message>
        <source>Hidden until you are both back</source>
        <translation>Masqué jusqu’à ce que vous soyez là tous les deux</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Le code</translation>
    </message>
    <message>
        <source>Row {row}: empty</source>
        <translation>Ligne {row} : vide</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>pas encore de réponse</translation>
    </message>
    <message>
        <source>Row {row}: {guess}; {marks}</source>
        <translation>Ligne {row} : {guess} ; {marks}</translation>
    </message>
    <message>
        <source>Clue {row}: {guess}; {marks}</source>
        <translation>Ligne {row} : {guess} ; {marks}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>masquée</translation>
    </message>
    <message>
        <source>Hole {hole}: {name}</source>
        <translation>Case {hole} : {name}</translation>
    </message>
    <message>
        <source>Click, drag or press {first} to {last}</source>
        <translation>Cliquez, glissez ou tapez de {first} à {last}</translation>
    </message>
    <message>
        <source>Click the two counts, or type them.</source>
        <translation>Cliquez sur les deux nombres, ou tapez-les.</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Last try</source>
        <translation>Dernier essai</translation>
    </message>
    <message>
        <source>Correct row %1</source>
        <translation>Corriger la ligne %1</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Choose a day to play its code, or to see your result</source>
        <translation>Choisissez un jour pour jouer son code ou voir votre résultat</translation>
    </message>
</context>
<context>
    <name>CalendarScreen</name>
    <message>
        <source>A figure is the tries that you took, in green if it counts for the streak. A past day is only practice.</source>
        <translation>Le nombre indique vos essais, en vert s’il compte pour la série. Un jour passé n’est qu’un entraînement.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>No such file or directory</source>
        <translation>fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>le fichier existe déjà</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>nom de fichier trop long</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>plus de place sur le disque</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>disque en lecture seule</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>la base de données ou le disque est plein</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>base de données verrouillée</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>erreur d’accès au disque</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>impossible d’ouvrir la base de données</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>base de données en lecture seule</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Il reste %n seconde</numerusform>
            <numerusform>Il reste %n secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Cracked it</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Could be sharper</source>
        <translation>Imprécis</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Inutile</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>Avec indice</translation>
    </message>
    <message>
        <source>A hint supplied this guess, so it earns no credit.</source>
        <translation>Cette proposition vient d’un indice : elle ne vous rapporte rien.</translation>
    </message>
    <message>
        <source>It won, though another guess was safer.</source>
        <translation>C’est gagné, même si une autre proposition était plus sûre.</translation>
    </message>
    <message>
        <source>The time ran out. Any guess would have found out more.</source>
        <translation>Le temps s’est écoulé. Toute proposition vous en aurait appris plus.</translation>
    </message>
    <message>
        <source>Its marks were known before it was played, so it found out nothing.</source>
        <translation>La réponse était connue d’avance : cette proposition n’a rien apporté.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest known win from here takes %n try(ies), or {longer} with this guess.</source>
        <translation>
            <numerusform>D’ici, la plus courte victoire connue prend %n essai, ou {longer} avec cette proposition.</numerusform>
            <numerusform>D’ici, la plus courte victoire connue prend %n essais, ou {longer} avec cette proposition.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could not be the code, and a better guess could.</source>
        <translation>Cette proposition ne pouvait pas gagner ; une meilleure le pouvait.</translation>
    </message>
    <message>
        <source>It hoped for luck, where a pure test was quicker.</source>
        <translation>C’était miser sur la chance, là où un simple test allait plus vite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fitted. The review shows how to go on from there.</source>
        <translation>
            <numerusform>Il restait %Ln code possible. L’analyse montre comment continuer.</numerusform>
            <numerusform>Il restait %Ln codes possibles. L’analyse montre comment continuer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>No guess is known to win sooner.</source>
        <translation>On ne connaît aucune proposition qui gagne plus vite.</translation>
    </message>
    <message>
        <source>Your own guesses were sound. Next time, trust them sooner.</source>
        <translation>Vos propres propositions étaient bonnes. Faites-vous confiance plus tôt.</translation>
    </message>
    <message>
        <source>That was luck, and no less sweet for it.</source>
        <translation>Un coup de chance, et ça fait toujours plaisir.</translation>
    </message>
    <message>
        <source>Every guess was a best one. No player could have chosen better.</source>
        <translation>Chaque proposition était optimale. Personne n’aurait mieux joué.</translation>
    </message>
    <message>
        <source>Every guess was the best, or within a hair of it.</source>
        <translation>Chaque proposition était optimale, ou à un cheveu de l’être.</translation>
    </message>
    <message>
        <source>Fewest tries known to be enough: {fewest}.</source>
        <translation>Plus petit nombre d’essais connu pour suffire : {fewest}.</translation>
    </message>
    <message>
        <source>Your tries: {tries}. Fewest known to be enough: {fewest}.</source>
        <translation>Vos essais : {tries}. Plus petit nombre connu pour suffire : {fewest}.</translation>
    </message>
    <message>
        <source>Your tries: {tries}. No shorter win is known.</source>
        <translation>Vos essais : {tries}. On ne connaît pas de victoire plus courte.</translation>
    </message>
    <message>
        <source>Running out of time</source>
        <translation>Manquer de temps</translation>
    </message>
    <message>
        <source>Guesses that find out nothing</source>
        <translation>Les essais qui n’apprennent rien</translation>
    </message>
    <message>
        <source>Playing what is known to be out</source>
        <translation>Rejouer ce qui est déjà exclu</translation>
    </message>
    <message>
        <source>Guesses that cannot be the code</source>
        <translation>Les essais qui ne peuvent pas gagner</translation>
    </message>
    <message>
        <source>Hoping for luck too soon</source>
        <translation>Tenter sa chance trop tôt</translation>
    </message>
    <message>
        <source>Guesses that split the codes poorly</source>
        <translation>Les essais qui éliminent peu de codes</translation>
    </message>
    <message>
        <source>Fill the row early: a whole one is played at 0:00.</source>
        <translation>Remplissez la ligne tôt : complète, elle est jouée à 0:00.</translation>
    </message>
    <message>
        <source>Ask yourself what a guess's marks could tell you.</source>
        <translation>Demandez-vous ce que la réponse pourrait vous apprendre.</translation>
    </message>
    <message>
        <source>Cross it out in the notebook, which then warns you.</source>
        <translation>Barrez-le dans le carnet, qui vous avertira ensuite.</translation>
    </message>
    <message>
        <source>Check each guess against the rows above it.</source>
        <translation>Vérifiez chaque proposition avec les lignes précédentes.</translation>
    </message>
    <message>
        <source>When the codes left are much alike, test their differences all at once.</source>
        <translation>Quand les codes restants se ressemblent, testez toutes leurs différences d’un coup.</translation>
    </message>
    <message>
        <source>Keep some pegs, move some and change some, so that the marks can differ more.</source>
        <translation>Gardez des pions, déplacez-en et changez-en, pour que la réponse en dise plus.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Technique</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>the tries still needed count as lost</source>
        <translation>les essais qui manquaient sont perdus</translation>
    </message>
    <message>
        <source>guesses from hints count as lost</source>
        <translation>les propositions soufflées sont perdues</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) to learn from</source>
        <translation>
            <numerusform>%n proposition à revoir</numerusform>
            <numerusform>%n propositions à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>no try lost</source>
        <translation>aucun essai perdu</translation>
    </message>
    <message>
        <source>perfect play</source>
        <translation>jeu parfait</translation>
    </message>
    <message>
        <source>very sharp</source>
        <translation>très précis</translation>
    </message>
    <message>
        <source>Rating: skill {skill}</source>
        <translation>Bilan : technique {skill}</translation>
    </message>
    <message>
        <source>No guess cracks the code sooner, on average.</source>
        <translation>Aucune proposition ne trouve le code plus vite, en moyenne.</translation>
    </message>
    <message>
        <source>Very nearly the best.</source>
        <translation>Presque la meilleure.</translation>
    </message>
    <message>
        <source>The rows above had shown that {facts}.</source>
        <translation>Les lignes précédentes l’avaient montré : {facts}.</translation>
    </message>
    <message>
        <source>Row {row} shows that it could not be the code.</source>
        <translation>D’après la ligne {row}, ce ne pouvait pas être le code.</translation>
    </message>
    <message>
        <source>A better guess may leave as many codes, but easier ones to tell apart.</source>
        <translation>Une meilleure proposition peut laisser autant de codes, mais plus faciles à départager.</translation>
    </message>
    <message>
        <source>the marks were cruel</source>
        <translation>vraie malchance</translation>
    </message>
    <message>
        <source>a little unkind</source>
        <translation>un peu de malchance</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>dans la moyenne</translation>
    </message>
    <message>
        <source>a little kind</source>
        <translation>un peu de chance</translation>
    </message>
    <message>
        <source>the marks were kind</source>
        <translation>beaucoup de chance</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Référence {par}</translation>
    </message>
    <message>
        <source>Rating: skill {skill}, luck {luck}</source>
        <translation>Bilan : technique {skill}, chance {luck}</translation>
    </message>
    <message>
        <source>Only one code fitted, and this was it.</source>
        <translation>Un seul code restait possible, et c’était celui-ci.</translation>
    </message>
    <message>
        <source>No guess was better: whatever its marks, the code would be known.</source>
        <translation>Rien n’était meilleur : quelle que soit la réponse, le code était connu.</translation>
    </message>
    <message numerus="yes">
        <source>It could leave %Ln code(s); a better guess leaves {worst} at most.</source>
        <translation>
            <numerusform>Il pouvait rester %Ln code, contre {worst} au plus en jouant mieux.</numerusform>
            <numerusform>Il pouvait rester %Ln codes, contre {worst} au plus en jouant mieux.</numerusform>
        </translation>
    </message>
    <message>
        <source>A better guess might also have won at once.</source>
        <translation>Une meilleure proposition pouvait aussi gagner tout de suite.</translation>
    </message>
    <message>
        <source>Ways in which it splits the codes: {own}. A better guess has {rival}.</source>
        <translation>Réponses possibles à cette proposition : {own}. Une meilleure en a {rival}.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marron</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>argent</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>warn</source>
        <translation>avertir</translation>
    </message>
    <message>
        <source>mute</source>
        <translation>sourdine</translation>
    </message>
    <message>
        <source>private</source>
        <translation>privé</translation>
    </message>
    <message>
        <source>codes</source>
        <translation>codes</translation>
    </message>
    <message>
        <source>next</source>
        <comment>puzzle</comment>
        <translation>suivante</translation>
    </message>
    <message>
        <source>proof</source>
        <translation>preuve</translation>
    </message>
    <message>
        <source>who</source>
        <translation>qui</translation>
    </message>
    <message>
        <source>cross 3, confirm 3</source>
        <translation>barrer 3, confirmer 3</translation>
    </message>
    <message>
        <source>pin 2 3</source>
        <translation>épingler 2 3</translation>
    </message>
    <message>
        <source>notes, clear</source>
        <translation>notes, effacer</translation>
    </message>
    <message>
        <source>fix 2, undo</source>
        <translation>corriger 2, annuler</translation>
    </message>
    <message>
        <source>reveal</source>
        <translation>révéler</translation>
    </message>
    <message>
        <source>board</source>
        <translation>plateau</translation>
    </message>
    <message>
        <source>strict</source>
        <translation>strict</translation>
    </message>
    <message>
        <source>write</source>
        <translation>noter</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>cross 3 in 2</source>
        <translation>barrer 3 dans 2</translation>
    </message>
    <message>
        <source>play on</source>
        <translation>continuer</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pause</translation>
    </message>
    <message>
        <source>decline</source>
        <translation>décliner</translation>
    </message>
    <message>
        <source>say TEXT</source>
        <translation>dire TEXTE</translation>
    </message>
    <message>
        <source>bravo, wow, hmm, phew</source>
        <translation>bravo, ouah, hum, ouf</translation>
    </message>
    <message>
        <source>admit [NAME]</source>
        <translation>admettre [NOM]</translation>
    </message>
    <message>
        <source>refuse [NAME]</source>
        <translation>refuser [NOM]</translation>
    </message>
    <message>
        <source>invite</source>
        <translation>inviter</translation>
    </message>
    <message>
        <source>start</source>
        <translation>commencer</translation>
    </message>
    <message>
        <source>end round</source>
        <translation>finir la manche</translation>
    </message>
    <message>
        <source>remove NAME</source>
        <translation>exclure NOM</translation>
    </message>
    <message>
        <source>end party</source>
        <translation>finir le tournoi</translation>
    </message>
    <message>
        <source>terms</source>
        <translation>conditions</translation>
    </message>
    <message>
        <source>claim</source>
        <translation>réclamer</translation>
    </message>
    <message>
        <source>reconnect</source>
        <translation>reconnecter</translation>
    </message>
    <message>
        <source>address HOST</source>
        <translation>adresse HÔTE</translation>
    </message>
    <message>
        <source>again</source>
        <translation>rejouer</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revanche</translation>
    </message>
    <message>
        <source>review</source>
        <translation>analyse</translation>
    </message>
    <message>
        <source>share</source>
        <translation>partager</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>abandonner</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>forfait</translation>
    </message>
    <message>
        <source>quit</source>
        <translation>quitter</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menu</translation>
    </message>
    <message>
        <source>details</source>
        <translation>détails</translation>
    </message>
    <message>
        <source>next, perfect, retry</source>
        <translation>suivant, parfait, rejouer</translation>
    </message>
    <message>
        <source>next, shortest, retry</source>
        <translation>suivant, court, rejouer</translation>
    </message>
    <message>
        <source>undo</source>
        <comment>the assistant's</comment>
        <translation>annuler</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>Daily code {date}, {rules}: {score}</source>
        <translation>Code du jour {date}, {rules} : {score}</translation>
    </message>
    <message>
        <source>Played as practice</source>
        <translation>Joué pour s’entraîner</translation>
    </message>
    <message>
        <source>Played with changed rules</source>
        <translation>Joué avec des règles modifiées</translation>
    </message>
    <message>
        <source>Cracked in {tries} today, but not for the streak.</source>
        <translation>Trouvé aujourd’hui à l’essai {tries}, mais sans compter pour la série.</translation>
    </message>
    <message>
        <source>Begun today.</source>
        <translation>Commencé aujourd’hui.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>non joué</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>commencé</translation>
    </message>
    <message>
        <source>Today's is waiting.</source>
        <translation>Celui du jour vous attend.</translation>
    </message>
    <message>
        <source>Not cracked today.</source>
        <translation>Non trouvé aujourd’hui.</translation>
    </message>
    <message>
        <source>Cracked in {tries} today.</source>
        <translation>Trouvé aujourd’hui à l’essai {tries}.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Série : %n jour.</numerusform>
            <numerusform>Série : %n jours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Tout port libre</translation>
    </message>
    <message>
        <source>Por&amp;t</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Paste or type what a friend sent: a game number, a puzzle's number or a code. A number with no rules before it is played by {name}: {rules}.</source>
        <translation>Collez ou tapez ce qu’un ami a envoyé : un numéro de jeu, un numéro d’énigme ou un code. Un numéro sans règles devant lui se joue selon {name} : {rules}.</translation>
    </message>
    <message>
        <source>Type it, or paste your friend's message</source>
        <translation>Tapez-la, ou collez le message de votre ami</translation>
    </message>
    <message>
        <source>&amp;Address or invitation</source>
        <translation>&amp;Adresse ou invitation</translation>
    </message>
    <message>
        <source>Another player was quicker, so their rules apply.</source>
        <translation>Un autre joueur a été plus rapide : ses règles s’appliquent.</translation>
    </message>
    <message>
        <source>Nobody is waiting at this server, so you choose the rules.</source>
        <translation>Personne n’attend sur ce serveur : c’est vous qui choisissez les règles.</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Appel de votre ami…</translation>
    </message>
    <message>
        <source>Nearby:</source>
        <translation>À proximité :</translation>
    </message>
    <message>
        <source>Games on this network will be listed here.</source>
        <translation>Les parties de ce réseau s’afficheront ici.</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Connexion à {address}…</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>&amp;Break a tie by thinking time</source>
        <translation>&amp;Départager au temps de réflexion</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Manches</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Seconds a turn</source>
        <translation>&amp;Secondes par essai</translation>
    </message>
    <message>
        <source>What the others will see</source>
        <translation>Ce que verront les autres</translation>
    </message>
    <message>
        <source>Each hides a code, and nobody waits while the other cracks.</source>
        <translation>Chacun cache un code, et personne n’attend pendant que l’autre cherche.</translation>
    </message>
    <message>
        <source>&amp;First codemaker</source>
        <translation>Premier &amp;codeur</translation>
    </message>
    <message>
        <source>Fewer o&amp;ptions</source>
        <translation>Moins d’&amp;options</translation>
    </message>
    <message>
        <source>More o&amp;ptions</source>
        <translation>Plus d’&amp;options</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;veau</translation>
    </message>
    <message>
        <source>&amp;Their name</source>
        <translation>Nom de l’am&amp;i</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Utiliser ces règles</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Illimités</translation>
    </message>
    <message>
        <source>A symbol may be &amp;repeated</source>
        <translation>Un symbole peut se &amp;répéter</translation>
    </message>
    <message>
        <source>The first digit may be &amp;0</source>
        <translation>Le premier chiffre peut être &amp;0</translation>
    </message>
    <message>
        <source>&amp;Play with</source>
        <translation>&amp;Jouer avec</translation>
    </message>
    <message>
        <source>&amp;Holes</source>
        <translation>&amp;Cases</translation>
    </message>
    <message>
        <source>&amp;Symbols</source>
        <translation>&amp;Symboles</translation>
    </message>
    <message>
        <source>&amp;Tries</source>
        <translation>&amp;Essais</translation>
    </message>
    <message>
        <source>Possible codes: {count}</source>
        <translation>Codes possibles : {count}</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>The address that the host has now, or their invitation.</source>
        <translation>L’adresse actuelle de l’hôte, ou son invitation.</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>It is contacted only when you make or use an invitation, and your friend must use the same one. Leave this empty for the public relay, or type off for none.</source>
        <translation>Il n’est contacté que si vous créez ou utilisez une invitation, et votre ami doit utiliser le même. Laissez vide pour le relais public, ou tapez off pour n’en avoir aucun.</translation>
    </message>
    <message>
        <source>Just now {variable} is set to {relay}, and wins over this.</source>
        <translation>Pour l’instant, {variable} vaut {relay}, et l’emporte sur ce choix.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>The row is empty</source>
        <translation>La ligne est vide</translation>
    </message>
    <message>
        <source>{name}, pinned</source>
        <translation>{name}, épinglé</translation>
    </message>
    <message>
        <source>{name}, crossed out</source>
        <translation>{name}, barré</translation>
    </message>
    <message>
        <source>{name}, confirmed</source>
        <translation>{name}, confirmé</translation>
    </message>
    <message>
        <source>{key} is {first}, and with Shift it is {second}.</source>
        <translation>{key} donne {first}, et avec Maj, {second}.</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Your board</source>
        <translation>Votre plateau</translation>
    </message>
    <message>
        <source>{name}, at your code</source>
        <translation>{name}, sur votre code</translation>
    </message>
    <message>
        <source>away</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>no code yet</source>
        <translation>pas de code</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>pas commencé</translation>
    </message>
    <message>
        <source>in {tries}</source>
        <translation>en {tries}</translation>
    </message>
    <message>
        <source>not cracked</source>
        <translation>non trouvé</translation>
    </message>
    <message>
        <source>Win this round by {points} to get ahead</source>
        <translation>Gagnez la manche de {points} pour passer devant</translation>
    </message>
    <message>
        <source>{name} must win this round by {points} to get ahead</source>
        <translation>{name} doit gagner la manche de {points} pour passer devant</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>You lead by {points}</source>
        <translation>Vous menez de {points}</translation>
    </message>
    <message>
        <source>{name} leads by {points}</source>
        <translation>{name} mène de {points}</translation>
    </message>
    <message>
        <source>Crack it in {tries} to level the score</source>
        <translation>Trouvez en {tries} pour égaliser</translation>
    </message>
    <message>
        <source>{name} levels the score by cracking it in {tries}</source>
        <translation>{name} égalise en trouvant en {tries}</translation>
    </message>
    <message>
        <source>Crack it in {tries} and you win</source>
        <translation>Trouvez en {tries} et vous gagnez</translation>
    </message>
    <message>
        <source>{name} wins by cracking it in {tries}</source>
        <translation>{name} gagne en trouvant en {tries}</translation>
    </message>
    <message>
        <source>Crack it in {tries} to end the round ahead</source>
        <translation>Trouvez en {tries} pour finir la manche en tête</translation>
    </message>
    <message>
        <source>{name} ends the round ahead by cracking it in {tries}</source>
        <translation>{name} finit la manche en tête en trouvant en {tries}</translation>
    </message>
    <message>
        <source>You cannot be caught</source>
        <translation>On ne peut plus vous rattraper</translation>
    </message>
    <message>
        <source>You will end the round ahead</source>
        <translation>Vous finirez la manche en tête</translation>
    </message>
    <message>
        <source>{name} cannot be caught</source>
        <translation>On ne peut plus rattraper {name}</translation>
    </message>
    <message>
        <source>{name} will end the round ahead</source>
        <translation>{name} finira la manche en tête</translation>
    </message>
    <message>
        <source>You win, {low} to {high}</source>
        <translation>Vous gagnez, {low} à {high}</translation>
    </message>
    <message>
        <source>{name} wins, {low} to {high}</source>
        <translation>{name} gagne, {low} à {high}</translation>
    </message>
    <message>
        <source>In a match each try is a point, and fewest points wins. A code that is not cracked gives its breaker {unsolved} points and its maker {bonus}.</source>
        <translation>En match, chaque essai vaut un point et le plus petit score gagne. Un code non trouvé vaut {unsolved} points au décodeur et {bonus} au codeur.</translation>
    </message>
    <message>
        <source>A code that is not cracked counts {unsolved}, and {bonus} for its maker.</source>
        <translation>Un code non trouvé compte {unsolved}, et {bonus} pour son codeur.</translation>
    </message>
    <message>
        <source>You made the better guesses.</source>
        <translation>Vous avez mieux joué.</translation>
    </message>
    <message>
        <source>You had more luck.</source>
        <translation>Vous avez eu plus de chance.</translation>
    </message>
    <message>
        <source>{name} made the better guesses.</source>
        <translation>{name} a mieux joué.</translation>
    </message>
    <message>
        <source>{name} had more luck.</source>
        <translation>{name} a eu plus de chance.</translation>
    </message>
    <message>
        <source>Skill and luck were about even.</source>
        <translation>Le jeu et la chance étaient à peu près égaux.</translation>
    </message>
    <message>
        <source>Matches won: {wins}.</source>
        <translation>Matchs gagnés : {wins}.</translation>
    </message>
    <message>
        <source>Drawn: {count}.</source>
        <translation>Nuls : {count}.</translation>
    </message>
    <message numerus="yes">
        <source>After row {row}, {name} has %Ln code(s) left.</source>
        <translation>
            <numerusform>Après la ligne {row}, il reste %Ln code à {name}.</numerusform>
            <numerusform>Après la ligne {row}, il reste %Ln codes à {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Codes left for {name}</source>
        <translation>Codes restants pour {name}</translation>
    </message>
    <message>
        <source>Thinking time: {times}</source>
        <translation>Temps de réflexion : {times}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
</context>
<context>
    <name>DuelBar</name>
    <message>
        <source>Score of %1: %2</source>
        <translation>%1, score : %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Stopped. Restore the backup again to add what is missing.</source>
        <translation>Interrompu. Restaurez à nouveau la sauvegarde pour ajouter ce qui manque.</translation>
    </message>
    <message>
        <source>Games (*.json)</source>
        <translation>Parties (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Dossier :</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>Type de fichier :</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Mastermind and Bulls and Cows. With no shortcut, a menu opens.</source>
        <translation>Mastermind et Taureaux et vaches. Sans raccourci, un menu s’ouvre.</translation>
    </message>
    <message>
        <source>the same rules and game number always give the same code</source>
        <translation>mêmes règles et même numéro de jeu donnent toujours le même code</translation>
    </message>
    <message>
        <source>continue an unfinished game</source>
        <translation>reprendre une partie en cours</translation>
    </message>
    <message>
        <source>a past day, which does not count for the streak</source>
        <translation>un jour passé, qui ne compte pas pour la série</translation>
    </message>
    <message>
        <source>list your games</source>
        <translation>lister vos parties</translation>
    </message>
    <message>
        <source>show your statistics</source>
        <translation>afficher vos statistiques</translation>
    </message>
    <message>
        <source>grade each guess of a finished game</source>
        <translation>évaluer chaque proposition d’une partie terminée</translation>
    </message>
    <message>
        <source>write a game to a file</source>
        <translation>écrire une partie dans un fichier</translation>
    </message>
    <message>
        <source>read a game from a file</source>
        <translation>lire une partie depuis un fichier</translation>
    </message>
    <message>
        <source>write all finished games and streaks to a file</source>
        <translation>écrire toutes les parties terminées et les séries dans un fichier</translation>
    </message>
    <message>
        <source>add the games and streaks of a backup</source>
        <translation>ajouter les parties et les séries d’une sauvegarde</translation>
    </message>
    <message>
        <source>let everybody in with no knock</source>
        <translation>faire entrer tout le monde sans demander</translation>
    </message>
    <message>
        <source>also make an invitation, for a friend on another network</source>
        <translation>créer aussi une invitation, pour un ami sur un autre réseau</translation>
    </message>
    <message>
        <source>an invitation, or host, host:port or [ipv6]:port with an optional /room</source>
        <translation>une invitation, ou hôte, hôte:port ou [ipv6]:port, avec un /salon facultatif</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>règles</translation>
    </message>
    <message>
        <source>a preset, which the flags below override (default: %(default)s)</source>
        <translation>une variante, que les options ci-dessous modifient (par défaut : %(default)s)</translation>
    </message>
    <message>
        <source>the length of a code</source>
        <translation>la longueur d’un code</translation>
    </message>
    <message>
        <source>how many colours or digits</source>
        <translation>le nombre de couleurs ou de chiffres</translation>
    </message>
    <message>
        <source>0 for no limit</source>
        <translation>0 pour ne pas limiter</translation>
    </message>
    <message>
        <source>a symbol may stand twice</source>
        <translation>un symbole peut se répéter</translation>
    </message>
    <message>
        <source>digits instead of colours</source>
        <translation>des chiffres au lieu de couleurs</translation>
    </message>
    <message>
        <source>a code may begin with 0</source>
        <translation>un code peut commencer par 0</translation>
    </message>
    <message>
        <source>your name</source>
        <translation>votre nom</translation>
    </message>
    <message>
        <source>default: the one played last, or easy with --number</source>
        <translation>par défaut : le dernier joué, ou easy avec --number</translation>
    </message>
    <message>
        <source>default: the next that you have not finished</source>
        <translation>par défaut : la prochaine que vous n’avez pas terminée</translation>
    </message>
    <message>
        <source>write this puzzle and the next five to a PDF, instead of playing</source>
        <translation>écrire cette énigme et les cinq suivantes dans un PDF, au lieu de jouer</translation>
    </message>
    <message>
        <source>match</source>
        <translation>match</translation>
    </message>
    <message>
        <source>default: %(default)s</source>
        <translation>par défaut : %(default)s</translation>
    </message>
    <message>
        <source>at this keyboard</source>
        <translation>sur ce clavier</translation>
    </message>
    <message>
        <source>0 for no clock (default: %(default)s)</source>
        <translation>0 pour jouer sans chrono (par défaut : %(default)s)</translation>
    </message>
    <message>
        <source>start when this many guests have joined</source>
        <translation>commencer dès que ce nombre d’invités est là</translation>
    </message>
    <message>
        <source>who makes the codes; with computer, you play too</source>
        <translation>qui choisit les codes ; avec computer, vous jouez aussi</translation>
    </message>
    <message>
        <source>who makes the first code (default: %(default)s)</source>
        <translation>qui choisit le premier code (par défaut : %(default)s)</translation>
    </message>
    <message>
        <source>over the network, crack each other's codes at the same time</source>
        <translation>en réseau, chacun déchiffre le code de l’autre en même temps</translation>
    </message>
    <message>
        <source>how well the computer guesses (default: %(default)s)</source>
        <translation>le niveau de l’ordinateur (par défaut : %(default)s)</translation>
    </message>
    <message>
        <source>as history lists it (default: the latest)</source>
        <translation>le numéro donné par history (par défaut : la dernière partie)</translation>
    </message>
    <message>
        <source>an ID is a number that history lists</source>
        <translation>un ID est un numéro donné par history</translation>
    </message>
    <message>
        <source>There is no display for the window: mastermind-cli plays in the terminal.</source>
        <translation>Aucun écran ne peut afficher la fenêtre : mastermind-cli permet de jouer dans le terminal.</translation>
    </message>
    <message>
        <source>The window needs a library that this system lacks ({cause}). On Debian or Ubuntu, install: {packages}</source>
        <translation>La fenêtre a besoin d’une bibliothèque absente de ce système ({cause}). Sous Debian ou Ubuntu, installez : {packages}</translation>
    </message>
    <message>
        <source>Mastermind in a window.</source>
        <translation>Mastermind dans une fenêtre.</translation>
    </message>
    <message>
        <source>add the game to the applications menu</source>
        <translation>ajouter le jeu au menu des applications</translation>
    </message>
    <message>
        <source>take it out of the menu again</source>
        <translation>le retirer du menu</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name} : {value}</translation>
    </message>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n taureau</numerusform>
            <numerusform>%n taureaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n vache</numerusform>
            <numerusform>%n vaches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black</source>
        <translation>
            <numerusform>%n noir</numerusform>
            <numerusform>%n noirs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white</source>
        <translation>
            <numerusform>%n blanc</numerusform>
            <numerusform>%n blancs</numerusform>
        </translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Bon chiffre, bien placé</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Bon chiffre, mal placé</translation>
    </message>
    <message>
        <source>Right colour, right place</source>
        <translation>Bonne couleur, bien placée</translation>
    </message>
    <message>
        <source>Right colour, wrong place</source>
        <translation>Bonne couleur, mal placée</translation>
    </message>
    <message numerus="yes">
        <source>{holes} of %n digit(s)</source>
        <translation>
            <numerusform>{holes} sur %n chiffre</numerusform>
            <numerusform>{holes} sur %n chiffres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{holes} of %n colour(s)</source>
        <translation>
            <numerusform>{holes} sur %n couleur</numerusform>
            <numerusform>{holes} sur %n couleurs</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>doublons</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>Taureaux et vaches</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message numerus="yes">
        <source>%n hole(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n couleur</numerusform>
            <numerusform>%n couleurs</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats allowed</source>
        <translation>répétitions permises</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>sans répétition</translation>
    </message>
    <message>
        <source>may not begin with {key}</source>
        <translation>pas de {key} en tête</translation>
    </message>
    <message>
        <source>may begin with 0</source>
        <translation>0 permis en tête</translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>no limit on tries</source>
        <translation>essais illimités</translation>
    </message>
    <message>
        <source>Fewest points wins</source>
        <translation>Le plus petit score gagne</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>sans chrono</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) a turn</source>
        <translation>
            <numerusform>%n seconde par essai</numerusform>
            <numerusform>%n secondes par essai</numerusform>
        </translation>
    </message>
    <message>
        <source>ties broken by time</source>
        <translation>départage au temps</translation>
    </message>
    <message>
        <source>both at once</source>
        <translation>en simultané</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Both crack at once</source>
        <translation>En même temps</translation>
    </message>
    <message>
        <source>Bull</source>
        <translation>Taureau</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Bulls</source>
        <translation>Taureaux</translation>
    </message>
    <message>
        <source>Cows</source>
        <translation>Vaches</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>First codemaker: {name}</source>
        <translation>Premier codeur : {name}</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Moi</translation>
    </message>
    <message>
        <source>My opponent</source>
        <translation>Mon adversaire</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numéro de jeu</translation>
    </message>
    <message>
        <source>The computer's level</source>
        <translation>Niveau de l’ordinateur</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Played with help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Nouveau venu</translation>
    </message>
    <message>
        <source>{name}'s match</source>
        <translation>Match chez {name}</translation>
    </message>
    <message>
        <source>{name}'s party</source>
        <translation>Tournoi chez {name}</translation>
    </message>
    <message>
        <source>Match against the computer</source>
        <translation>Match contre l’ordinateur</translation>
    </message>
    <message>
        <source>{me} against {name}</source>
        <translation>{me} contre {name}</translation>
    </message>
    <message>
        <source>Match against {name}</source>
        <translation>Match contre {name}</translation>
    </message>
    <message>
        <source>Paused: press Enter to play on</source>
        <translation>En pause : appuyez sur Entrée pour reprendre</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Digits place pegs, Enter plays them, and Page Up reads a row.</source>
        <translation>Les chiffres placent les pions, Entrée les joue, et Page précédente lit une ligne.</translation>
    </message>
    <message>
        <source>Control B reads the screen.</source>
        <translation>Contrôle B lit l’écran.</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>A code is {holes} digits from 0 to {last}.</source>
        <translation>Un code compte {holes} chiffres de 0 à {last}.</translation>
    </message>
    <message>
        <source>Type colours by number or by name: {colours}.</source>
        <translation>Tapez les couleurs par leur numéro ou leur nom : {colours}.</translation>
    </message>
    <message>
        <source>Keep your code in your head. Answer with bulls, then cows, such as 1 2.</source>
        <translation>Gardez votre code en tête. Répondez par les taureaux, puis les vaches, par exemple 1 2.</translation>
    </message>
    <message>
        <source>Keep your code in your head. Answer with black, then white, such as 1 2.</source>
        <translation>Gardez votre code en tête. Répondez par les noirs, puis les blancs, par exemple 1 2.</translation>
    </message>
    <message>
        <source>If the code is</source>
        <translation>Si le code est</translation>
    </message>
    <message>
        <source>then the guess</source>
        <translation>la proposition</translation>
    </message>
    <message>
        <source>The 1 is in its place, the 3 belongs elsewhere, and the 4 is not in the code. Marks never say which peg earned them.</source>
        <translation>Le 1 est bien placé, le 3 est mal placé et le 4 n’est pas dans le code. La réponse ne dit jamais de quel pion il s’agit.</translation>
    </message>
    <message>
        <source>Warn of a guess that contradicts a row, or stop warning</source>
        <translation>Signaler ou non une proposition contradictoire</translation>
    </message>
    <message>
        <source>After a hint, list the codes that fit</source>
        <translation>Après un indice, lister les codes qui conviennent</translation>
    </message>
    <message>
        <source>Hide the others' lines of chat, or show them again</source>
        <translation>Masquer les messages des autres, ou les réafficher</translation>
    </message>
    <message>
        <source>Keep your row to yourself as you type it, or show it again</source>
        <translation>Garder pour vous la ligne que vous tapez, ou la remontrer</translation>
    </message>
    <message>
        <source>Show every row</source>
        <translation>Afficher toutes les lignes</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>The codemaker hides a code: a row of colours or digits. The codebreaker has to find it in as few tries as possible. A guess must itself be a legal code.</source>
        <translation>Le codeur cache un code : une ligne de couleurs ou de chiffres. Le décodeur doit le trouver en un minimum d’essais. Chaque proposition doit elle-même être un code valide.</translation>
    </message>
    <message>
        <source>Each guess earns a black peg, or bull, for every right symbol in the right hole, and a white peg, or cow, for every right symbol in another hole. Each peg of the code answers at most one peg of the guess, and marks never show which hole earned them.</source>
        <translation>Une proposition reçoit un pion noir, ou taureau, pour chaque bon symbole bien placé, et un pion blanc, ou vache, pour chaque bon symbole mal placé. Chaque pion du code répond à un pion de la proposition au plus, et la réponse ne montre jamais de quelle case il s’agit.</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>a heading</comment>
        <translation>Les réponses</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Le match</translation>
    </message>
    <message>
        <source>In each round both players make a code and crack one. Cracking it adds the tries used to your score. Failing or giving up adds 20 (the try limit plus 8), and takes 5 off the codemaker's score. Fewest points wins. Resigning loses, whatever the score.</source>
        <translation>À chaque manche, chacun cache un code et en déchiffre un. Le trouver ajoute à votre score le nombre d’essais utilisés. Échouer ou abandonner ajoute 20 points (la limite d’essais plus 8) et en retire 5 au codeur. Le plus petit score gagne. Déclarer forfait fait perdre le match, quel que soit le score.</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Le chrono</translation>
    </message>
    <message>
        <source>In a match each guess has one minute, unless you agree otherwise. When time runs out the try is spent, and the unfinished guess carries over to the next row.</source>
        <translation>En match, vous avez une minute par essai, sauf accord contraire. Une fois le temps écoulé, l’essai est perdu et la proposition inachevée passe à la ligne suivante.</translation>
    </message>
    <message>
        <source>A puzzle gives you guesses with their marks, its clues, and exactly one code fits them all. There is no clock. A wrong answer is shown the clue that it breaks.</source>
        <translation>Une énigme vous donne des lignes avec leurs réponses, et un seul code correspond à toutes. Il n’y a pas de pendule. Si votre solution est fausse, la ligne qu’elle contredit vous est montrée.</translation>
    </message>
    <message>
        <source>Choose it before your first guess. A guess that cannot be the code is then refused, and costs no try.</source>
        <translation>Choisissez-le avant votre première proposition. Une proposition qui ne peut pas être le code est alors refusée, sans coûter d’essai.</translation>
    </message>
    <message>
        <source>Help and saving</source>
        <translation>Aide et sauvegarde</translation>
    </message>
    <message>
        <source>Notes are always allowed. Hints are not, in a match between two people, and a board played with them stays out of streaks and records. Every move is saved as you make it, so you can leave at any moment and continue later.</source>
        <translation>Les notes sont toujours permises. Les indices sont interdits dans un match entre deux personnes, et un code cherché avec leur aide ne compte ni pour les séries ni pour les records. Chaque coup est enregistré aussitôt : vous pouvez partir à tout moment et reprendre plus tard.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Place a peg, or give a count</source>
        <translation>Placer un pion, ou donner un nombre</translation>
    </message>
    <message>
        <source>Place a colour by its initial</source>
        <translation>Placer une couleur par son initiale</translation>
    </message>
    <message>
        <source>Fill the other holes with the last peg; or Shift and a click</source>
        <translation>Remplir les autres cases avec le dernier pion ; ou Maj et un clic</translation>
    </message>
    <message>
        <source>Paste a code, or what a friend sent</source>
        <translation>Coller un code, ou ce qu’un ami a envoyé</translation>
    </message>
    <message>
        <source>Choose a hole, the other count, or a step of a proof</source>
        <translation>Choisir une case, l’autre nombre ou une étape d’une preuve</translation>
    </message>
    <message>
        <source>Have a screen reader say all that is on the screen</source>
        <translation>Faire tout lire par un lecteur d’écran</translation>
    </message>
    <message>
        <source>Have it say one row at a time</source>
        <translation>Lui faire lire une ligne à la fois</translation>
    </message>
    <message>
        <source>Press the highlighted button</source>
        <translation>Activer le bouton en surbrillance</translation>
    </message>
    <message>
        <source>Take back a peg</source>
        <translation>Retirer un pion</translation>
    </message>
    <message>
        <source>Clear the row, or go back</source>
        <translation>Effacer la ligne, ou revenir en arrière</translation>
    </message>
    <message>
        <source>Repeat your last guess</source>
        <translation>Reprendre votre dernière proposition</translation>
    </message>
    <message>
        <source>Choose a row to correct, when you mark</source>
        <translation>Choisir une ligne à corriger, quand vous répondez</translation>
    </message>
    <message>
        <source>Pin a peg, so that it carries to the next row</source>
        <translation>Épingler un pion pour le garder à la ligne suivante</translation>
    </message>
    <message>
        <source>Cross out a symbol, confirm it, or neither</source>
        <translation>Barrer un symbole, le confirmer, ou ôter la note</translation>
    </message>
    <message>
        <source>Go to the notebook, or to the next button</source>
        <translation>Aller au carnet, ou au bouton suivant</translation>
    </message>
    <message>
        <source>In the notebook: choose a cell, and write no or yes</source>
        <translation>Dans le carnet : choisir une cellule, et noter non ou oui</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Mastermind and Bulls and Cows, alone or with a friend.</source>
        <translation>Mastermind et Taureaux et vaches, en solo ou à deux.</translation>
    </message>
    <message>
        <source>Mastermind is a trademark of its owners. This game is not theirs, and they do not endorse it.</source>
        <translation>Mastermind est une marque de ses propriétaires. Ce jeu n’est pas le leur, et ils ne le cautionnent pas.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company Ltd and others. Its sources are at {address}</source>
        <translation>Qt est © The Qt Company Ltd et d’autres. Ses sources sont à l’adresse {address}</translation>
    </message>
    <message>
        <source>The licences of everything bundled are in {path}.</source>
        <translation>Les licences de tous les composants inclus se trouvent dans {path}.</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>Journal des erreurs</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>%Ln code(s) still possible.</source>
        <translation>
            <numerusform>Encore %Ln code possible.</numerusform>
            <numerusform>Encore %Ln codes possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something can be proved from there. Can you see what?</source>
        <translation>On peut en déduire quelque chose. Voyez-vous quoi ?</translation>
    </message>
    <message>
        <source>It says that {noted}. That may be so, but no [row] proves it yet.</source>
        <translation>Vous avez noté : {noted}. C’est possible, mais rien ne le prouve encore.</translation>
    </message>
    <message>
        <source>A note is only a guess</source>
        <translation>Une note n’est qu’une hypothèse</translation>
    </message>
    <message>
        <source>It says that {noted}, but the [row]s prove that {proved}.</source>
        <translation>Vous avez noté : {noted}. Or les lignes le prouvent : {proved}.</translation>
    </message>
    <message>
        <source>See [row] {rows}.</source>
        <translation>Voyez la ligne {rows}.</translation>
    </message>
    <message>
        <source>See [row]s {rows}.</source>
        <translation>Voyez les lignes {rows}.</translation>
    </message>
    <message>
        <source>A note is wrong</source>
        <translation>Une note est fausse</translation>
    </message>
    <message>
        <source>This is the code</source>
        <translation>Voici le code</translation>
    </message>
    <message>
        <source>A guess to try</source>
        <translation>Une proposition à tenter</translation>
    </message>
    <message>
        <source>Every hole is settled. Read the code from the steps, and answer.</source>
        <translation>Chaque case est déterminée. Lisez le code dans les étapes, et répondez.</translation>
    </message>
    <message>
        <source>Not that: clue {row} would get {would}, but it got {has}.</source>
        <translation>Non : la ligne {row} aurait {would}, alors qu’elle a {has}.</translation>
    </message>
    <message>
        <source>If that were the code, row {row} would get {would}, but it got {has}.</source>
        <translation>Si c’était le code, la ligne {row} aurait {would}, alors qu’elle a {has}.</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Un indice</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Indice suivant</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Montrer le code</translation>
    </message>
    <message>
        <source>Suggest a guess</source>
        <translation>Suggérer un essai</translation>
    </message>
    <message>
        <source>You have played this already, in row {row}.</source>
        <translation>Vous l’avez déjà joué, à la ligne {row}.</translation>
    </message>
    <message>
        <source>Your notebook says that {noted}.</source>
        <translation>D’après votre carnet, {noted}.</translation>
    </message>
    <message>
        <source>Codes that still fit</source>
        <translation>Codes encore possibles</translation>
    </message>
    <message>
        <source>of {total}</source>
        <translation>sur {total}</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>Un seul code est possible</translation>
    </message>
    <message>
        <source>Nothing is known yet</source>
        <translation>On ne sait encore rien</translation>
    </message>
    <message>
        <source>The search for a proof stopped</source>
        <translation>La recherche s’est arrêtée</translation>
    </message>
    <message>
        <source>Nothing more can be proved</source>
        <translation>Plus rien à déduire</translation>
    </message>
    <message>
        <source>You have all that you need. Play it!</source>
        <translation>Vous avez tout ce qu’il faut. Jouez-le !</translation>
    </message>
    <message>
        <source>A good guess would try out {tests}, and seek holes for {places}.</source>
        <translation>Une bonne proposition testerait {tests}, et chercherait où placer {places}.</translation>
    </message>
    <message>
        <source>A good guess would try out {tests}.</source>
        <translation>Une bonne proposition testerait {tests}.</translation>
    </message>
    <message>
        <source>A good guess would seek holes for {places}.</source>
        <translation>Une bonne proposition chercherait où placer {places}.</translation>
    </message>
    <message>
        <source>A good guess would find out which of them is repeated.</source>
        <translation>Une bonne proposition chercherait ce qui se répète.</translation>
    </message>
    <message>
        <source>Of the {count} codes that fit, it would leave {worst} at most.</source>
        <translation>Sur {count} codes possibles, elle en laisserait {worst} au plus.</translation>
    </message>
    <message>
        <source>The shortest known win from here begins with {guess}.</source>
        <translation>D’ici, la plus courte victoire connue commence par {guess}.</translation>
    </message>
    <message>
        <source>The shortest known win from here begins with {guess} ({colours}).</source>
        <translation>D’ici, la plus courte victoire connue commence par {guess} ({colours}).</translation>
    </message>
    <message>
        <source>A best guess is {guess}.</source>
        <translation>Une proposition optimale : {guess}.</translation>
    </message>
    <message>
        <source>A best guess is {guess} ({colours}).</source>
        <translation>Une proposition optimale : {guess} ({colours}).</translation>
    </message>
    <message>
        <source>It cannot be the code, but it is a good test.</source>
        <translation>Ce ne peut pas être le code, mais c’est un bon test.</translation>
    </message>
    <message>
        <source>It earns no credit in the review.</source>
        <translation>Elle ne vous rapportera rien dans l’analyse.</translation>
    </message>
    <message>
        <source>This cannot be the code: it contradicts row {row}.</source>
        <translation>Impossible que ce soit le code : cela contredit la ligne {row}.</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>étape {number}</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Les voir</translation>
    </message>
    <message>
        <source>Correct the note</source>
        <translation>Corriger la note</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm</source>
        <translation>dd/MM/yyyy HH:mm</translation>
    </message>
    <message>
        <source>Custom {holes}x{symbols}</source>
        <translation>Sur mesure {holes}x{symbols}</translation>
    </message>
    <message>
        <source>Computer ({level})</source>
        <translation>Ordinateur ({level})</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>The game is deleted.</source>
        <translation>La partie est supprimée.</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Participation</translation>
    </message>
    <message>
        <source>Won, {mine} to {theirs}</source>
        <translation>Victoire, {mine} à {theirs}</translation>
    </message>
    <message>
        <source>Drawn, {mine} to {theirs}</source>
        <translation>Nul, {mine} à {theirs}</translation>
    </message>
    <message>
        <source>Lost, {mine} to {theirs}</source>
        <translation>Défaite, {mine} à {theirs}</translation>
    </message>
    <message>
        <source>Cracked in {tries}</source>
        <translation>Trouvé à l’essai {tries}</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>Première place : {names}</translation>
    </message>
    <message>
        <source>Standings not kept</source>
        <translation>Classement non conservé</translation>
    </message>
    <message>
        <source>Place {place} of {among}</source>
        <translation>Place {place} sur {among}</translation>
    </message>
    <message>
        <source>by number</source>
        <translation>par numéro</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>entraînement</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importée</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Endommagée</translation>
    </message>
    <message>
        <source>No games yet. Each game that you play is kept here.</source>
        <translation>Aucune partie pour l’instant. Toutes vos parties seront gardées ici.</translation>
    </message>
    <message>
        <source>The game was exported to {path}.</source>
        <translation>La partie a été exportée dans {path}.</translation>
    </message>
    <message>
        <source>The sheet is in {path}, ready to print.</source>
        <translation>La feuille est dans {path}, prête à imprimer.</translation>
    </message>
    <message>
        <source>The backup was written to {path}. Finished games in it: {count}.</source>
        <translation>La sauvegarde est écrite dans {path}. Parties terminées : {count}.</translation>
    </message>
    <message>
        <source>Damaged games left out: {count}.</source>
        <translation>Parties endommagées laissées de côté : {count}.</translation>
    </message>
    <message>
        <source>Everything in that backup is here already.</source>
        <translation>Tout le contenu de cette sauvegarde est déjà là.</translation>
    </message>
    <message>
        <source>The backup is restored. Games added: {added}; here already: {had}.</source>
        <translation>La sauvegarde est restaurée. Parties ajoutées : {added} ; déjà présentes : {had}.</translation>
    </message>
    <message>
        <source>A daily code counts only once, so its other attempt is now practice.</source>
        <translation>Un code du jour ne compte qu’une fois : l’autre tentative devient un entraînement.</translation>
    </message>
    <message>
        <source>The game was imported.</source>
        <translation>La partie a été importée.</translation>
    </message>
    <message>
        <source>That game is already in the history.</source>
        <translation>Cette partie est déjà dans l’historique.</translation>
    </message>
    <message>
        <source>The game was imported as number {number}.</source>
        <translation>La partie a été importée sous le numéro {number}.</translation>
    </message>
    <message>
        <source>That game is already in the history, as number {number}.</source>
        <translation>Cette partie est déjà dans l’historique, sous le numéro {number}.</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All games</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>games</comment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>games</comment>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>games</comment>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importées</translation>
    </message>
    <message>
        <source>Sort: {column}</source>
        <translation>Tri : {column}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s). Pick one to review or continue.</source>
        <translation>
            <numerusform>%Ln partie. Choisissez-la pour l’analyser ou la continuer.</numerusform>
            <numerusform>%Ln parties. Choisissez-en une à analyser ou à continuer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer définitivement</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>Change the search or the filter</source>
        <translation>Modifiez la recherche ou le filtre</translation>
    </message>
    <message>
        <source>Play a game, or import one</source>
        <translation>Jouez une partie, ou importez-en une</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Type the rest of the invitation, or press Escape: {letters}</source>
        <translation>Tapez la suite de l’invitation, ou appuyez sur Échap : {letters}</translation>
    </message>
    <message>
        <source>Choose how to play</source>
        <translation>Choisissez un mode de jeu</translation>
    </message>
    <message>
        <source>your own rules</source>
        <translation>vos propres règles</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a card's button</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Play today's</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>The arrow keys go through the ways to play.</source>
        <translation>Les flèches parcourent les façons de jouer.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message numerus="yes">
        <source>The computer has hidden %n digit(s) in a row.</source>
        <translation>
            <numerusform>L’ordinateur a caché une suite de %n chiffre.</numerusform>
            <numerusform>L’ordinateur a caché une suite de %n chiffres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer has hidden %n coloured peg(s) in a row.</source>
        <translation>
            <numerusform>L’ordinateur a caché une ligne de %n pion de couleur.</numerusform>
            <numerusform>L’ordinateur a caché une ligne de %n pions de couleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some may be the same.</source>
        <translation>Certains peuvent être identiques.</translation>
    </message>
    <message>
        <source>All are different.</source>
        <translation>Ils sont tous différents.</translation>
    </message>
    <message>
        <source>Guess anything at all: its marks will say how close it came.</source>
        <translation>Proposez ce que vous voulez : la réponse dira si vous chauffez.</translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Trouvez le code secret</translation>
    </message>
    <message>
        <source>Nothing in that guess is in the code, which tells you a lot.</source>
        <translation>Rien de cette proposition n’est dans le code, et cela en dit long.</translation>
    </message>
    <message>
        <source>One of your symbols is in the right hole.</source>
        <translation>Un de vos symboles est bien placé.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your symbols are in the right hole.</source>
        <translation>
            <numerusform>%n de vos symboles est bien placé.</numerusform>
            <numerusform>%n de vos symboles sont bien placés.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of your symbols is in the code, but in another hole.</source>
        <translation>Un de vos symboles est dans le code, mais dans une autre case.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your symbols are in the code, but in other holes.</source>
        <translation>
            <numerusform>%n de vos symboles est dans le code, mais dans une autre case.</numerusform>
            <numerusform>%n de vos symboles sont dans le code, mais dans d’autres cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marks do not say which: they are only counts, and their order means nothing.</source>
        <translation>La réponse ne dit pas lesquels : elle ne fait que compter, et son ordre ne signifie rien.</translation>
    </message>
    <message>
        <source>Keep what you learn in the notebook.</source>
        <translation>Notez ce que vous apprenez dans le carnet.</translation>
    </message>
    <message>
        <source>Compare the rows: what changed, and what did that do to the marks?</source>
        <translation>Comparez les lignes : qu’est-ce qui a changé, et avec quel effet sur la réponse ?</translation>
    </message>
    <message>
        <source>Try a guess that would have earned the marks of every row so far.</source>
        <translation>Tentez une proposition qui s’accorde avec toutes les réponses reçues.</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Address: {address}</source>
        <translation>Adresse : {address}</translation>
    </message>
    <message>
        <source>Knock: {name}</source>
        <translation>On frappe : {name}</translation>
    </message>
    <message>
        <source>Invitation: {invitation}</source>
        <translation>Invitation : {invitation}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Réseau</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>History, statistics, review, export and import; backup</source>
        <translation>Historique, statistiques, analyse, export et import ; sauvegarde</translation>
    </message>
    <message>
        <source>A calendar of daily codes</source>
        <translation>Un calendrier des codes du jour</translation>
    </message>
    <message>
        <source>New to the game? Press Enter to learn it on one board.</source>
        <translation>Vous débutez ? Appuyez sur Entrée pour apprendre en une partie.</translation>
    </message>
    <message>
        <source>Type a number, help or quit</source>
        <translation>Tapez un numéro, « aide » ou « quitter »</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Your friend's name</source>
        <translation>Nom de votre ami</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>If you are the first at a server, you propose: {rules}, {terms}</source>
        <translation>Si vous arrivez en premier sur un serveur, vous proposez : {rules}, {terms}</translation>
    </message>
    <message>
        <source>Change that</source>
        <translation>Modifier ces réglages</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>Quelle partie</translation>
    </message>
    <message>
        <source>Review a game</source>
        <translation>Analyser une partie</translation>
    </message>
    <message>
        <source>Delete a game</source>
        <translation>Supprimer une partie</translation>
    </message>
    <message>
        <source>Type a number, or back</source>
        <translation>Tapez un numéro, ou « retour »</translation>
    </message>
    <message>
        <source>Press Enter for the menu</source>
        <translation>Appuyez sur Entrée pour revenir au menu</translation>
    </message>
    <message>
        <source>The game's ID</source>
        <translation>Numéro de la partie</translation>
    </message>
    <message>
        <source>Delete game {number} for good</source>
        <translation>Supprimer définitivement la partie {number}</translation>
    </message>
    <message>
        <source>Which board</source>
        <translation>Quel code</translation>
    </message>
    <message>
        <source>From which row</source>
        <translation>Depuis quelle ligne</translation>
    </message>
    <message>
        <source>The game's ID, or Enter for the latest</source>
        <translation>Numéro de la partie, ou Entrée pour la dernière</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>{question}:</source>
        <translation>{question} :</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Which game</source>
        <comment>rules</comment>
        <translation>Quelles règles</translation>
    </message>
    <message>
        <source>Which grade</source>
        <translation>Quelle difficulté</translation>
    </message>
    <message>
        <source>To print a sheet: {command}</source>
        <translation>Pour imprimer une feuille : {command}</translation>
    </message>
    <message>
        <source>Which puzzle</source>
        <translation>Quelle énigme</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Draw a right colour in the right place as a white peg</source>
        <translation>Marquer d’un pion blanc une couleur bien placée</translation>
    </message>
    <message>
        <source>Warn of a guess that contradicts a row</source>
        <translation>Signaler une proposition qui contredit une ligne</translation>
    </message>
    <message>
        <source>Beep when your turn comes</source>
        <translation>Émettre un bip quand c’est votre tour</translation>
    </message>
    <message>
        <source>Digits instead of colours</source>
        <translation>Des chiffres au lieu de couleurs</translation>
    </message>
    <message>
        <source>May a symbol stand twice</source>
        <translation>Permettre les répétitions</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Tries, or 0 for no limit</source>
        <translation>Essais, ou 0 pour ne pas limiter</translation>
    </message>
    <message>
        <source>May a code begin with 0</source>
        <translation>Permettre le 0 en tête</translation>
    </message>
    <message>
        <source>Seconds a turn, or 0 for no clock</source>
        <translation>Secondes par essai, ou 0 pour jouer sans chrono</translation>
    </message>
    <message>
        <source>First codemaker</source>
        <translation>Premier codeur</translation>
    </message>
    <message>
        <source>Break a tie by thinking time</source>
        <translation>Départager au temps de réflexion</translation>
    </message>
    <message>
        <source>A day, a date, - or + for another month, or back</source>
        <translation>Un jour, une date, - ou + pour changer de mois, ou « retour »</translation>
    </message>
    <message>
        <source>After a day stand the tries that its code took.</source>
        <translation>Chaque jour est suivi du nombre d’essais qu’a pris son code.</translation>
    </message>
    <message>
        <source>Games nearby will be listed here.</source>
        <translation>Les parties à proximité s’afficheront ici.</translation>
    </message>
    <message>
        <source>To watch and not play, type watch before the address.</source>
        <translation>Pour regarder sans jouer, tapez regarder avant l’adresse.</translation>
    </message>
    <message>
        <source>An address, an invitation, or the number of a game nearby</source>
        <translation>Une adresse, une invitation, ou le numéro d’une partie à proximité</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>More ways to play</source>
        <translation>Autres façons de jouer</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Export this game…</source>
        <translation>Exporter cette partie…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Mute the chat</source>
        <translation>Masquer la discussion</translation>
    </message>
    <message>
        <source>Show my row as I build it</source>
        <translation>Montrer ma ligne en cours</translation>
    </message>
    <message>
        <source>Relay for invitations…</source>
        <translation>Relais des invitations…</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Digits on pegs</source>
        <translation>Chiffres sur les pions</translation>
    </message>
    <message>
        <source>White pegs mean the right place</source>
        <translation>Pion blanc pour « bien placé »</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Beep when it is my turn</source>
        <translation>Bip quand c’est mon tour</translation>
    </message>
    <message>
        <source>Warn of contradictions (counts as help)</source>
        <translation>Signaler les contradictions (compte comme une aide)</translation>
    </message>
    <message>
        <source>Open the log's folder</source>
        <translation>Ouvrir le dossier du journal des erreurs</translation>
    </message>
    <message>
        <source>List in the applications menu</source>
        <translation>Afficher dans le menu des applications</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Ami</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Listening on port {port}</source>
        <translation>À l’écoute sur le port {port}</translation>
    </message>
    <message>
        <source>Server {name}</source>
        <translation>Serveur {name}</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>câble</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>virtual network</source>
        <translation>réseau virtuel</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>cet ordinateur seulement</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Pas de réseau</translation>
    </message>
    <message>
        <source>Opponent away</source>
        <translation>Adversaire absent</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Connecté</translation>
    </message>
    <message>
        <source>If Windows asks about its firewall, tick both private and public networks, and choose Allow.</source>
        <translation>Si le pare-feu de Windows vous interroge, cochez les réseaux privés et publics, puis choisissez Autoriser.</translation>
    </message>
    <message>
        <source>If macOS asks about incoming connections or the local network, choose Allow.</source>
        <translation>Si macOS vous interroge sur les connexions entrantes ou le réseau local, choisissez Autoriser.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it must let port {port} in.</source>
        <translation>Si cet ordinateur a un pare-feu, il doit laisser entrer le port {port}.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Non connecté</translation>
    </message>
    <message>
        <source>Somebody tried to join with an older version of Mastermind. Ask them to update.</source>
        <translation>Quelqu’un a essayé de vous rejoindre avec une ancienne version de Mastermind. Demandez-lui de la mettre à jour.</translation>
    </message>
    <message>
        <source>A round waits for those who came by your invitation.</source>
        <translation>Une manche attend ceux qui sont venus sur votre invitation.</translation>
    </message>
    <message>
        <source>Your own network is down, or has changed. The match is kept.</source>
        <translation>Votre réseau est coupé, ou a changé. Le match est conservé.</translation>
    </message>
    <message>
        <source>Your own network is down: check your Wi-Fi or cable. The match is kept.</source>
        <translation>Votre réseau est coupé : vérifiez le Wi-Fi ou le câble. Le match est conservé.</translation>
    </message>
    <message>
        <source>{name} has left; the party is kept.</source>
        <translation>{name} a quitté le jeu ; le tournoi est conservé.</translation>
    </message>
    <message>
        <source>{name} has left; the match is kept.</source>
        <translation>{name} a quitté le jeu ; le match est conservé.</translation>
    </message>
    <message>
        <source>The server has stopped; the match is kept.</source>
        <translation>Le serveur s’est arrêté ; le match est conservé.</translation>
    </message>
    <message>
        <source>If you are cut off for two minutes, {name} may claim the win.</source>
        <translation>Après deux minutes de coupure, {name} pourra réclamer la victoire.</translation>
    </message>
    <message>
        <source>The match is kept.</source>
        <translation>Le match est conservé.</translation>
    </message>
    <message>
        <source>{problem} Still trying to reach the right one…</source>
        <translation>{problem} Le jeu cherche toujours à joindre le bon…</translation>
    </message>
    <message>
        <source>Reconnecting… {problem}</source>
        <translation>Reconnexion… {problem}</translation>
    </message>
    <message>
        <source>Reconnecting… The game goes on when the host is back.</source>
        <translation>Reconnexion… La partie reprendra au retour de l’hôte.</translation>
    </message>
    <message>
        <source>Reconnecting… The connection to {address} was lost.</source>
        <translation>Reconnexion… La connexion à {address} a été perdue.</translation>
    </message>
    <message>
        <source>You have kept {name} waiting, and they may claim the win.</source>
        <translation>{name} vous a trop attendu, et peut réclamer la victoire.</translation>
    </message>
    <message>
        <source>{name} is waiting for you, and may claim the win in {time}.</source>
        <translation>{name} vous attend, et pourra réclamer la victoire dans {time}.</translation>
    </message>
    <message>
        <source>{name} has been away for {time} in all.</source>
        <translation>{name} totalise {time} d’absence.</translation>
    </message>
    <message>
        <source>{name} has still not chosen a code.</source>
        <translation>{name} n’a toujours pas choisi de code.</translation>
    </message>
    <message>
        <source>{name} has still not begun the board.</source>
        <translation>{name} n’a toujours pas commencé à chercher.</translation>
    </message>
    <message>
        <source>Time away: {times}</source>
        <translation>Temps d’absence : {times}</translation>
    </message>
    <message>
        <source>{name} will be told that you resigned once you are connected.</source>
        <translation>{name} apprendra votre abandon dès le retour de la connexion.</translation>
    </message>
    <message>
        <source>{name} asks for a rematch.</source>
        <translation>{name} propose une revanche.</translation>
    </message>
    <message>
        <source>{name} does not want a rematch just now.</source>
        <translation>{name} ne veut pas de revanche pour l’instant.</translation>
    </message>
    <message>
        <source>Other terms: {terms}.</source>
        <translation>Autres conditions : {terms}.</translation>
    </message>
    <message>
        <source>{name}'s program is not answering.</source>
        <translation>{name} : son programme ne répond pas.</translation>
    </message>
    <message>
        <source>Is nobody getting through?</source>
        <translation>Personne n’arrive ?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Your seat is waiting</source>
        <translation>Votre place vous attend</translation>
    </message>
    <message>
        <source>Nobody is waiting</source>
        <translation>Personne n’attend</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>{name} is away. The match goes on when they reconnect.</source>
        <translation>{name} n’est plus en ligne. Le match reprendra à son retour.</translation>
    </message>
    <message>
        <source>You can claim the win, or keep waiting.</source>
        <translation>Vous pouvez réclamer la victoire, ou attendre encore.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copier l’adresse</translation>
    </message>
    <message>
        <source>Your friend can join at {address}, on this network only.</source>
        <translation>Votre ami peut vous rejoindre à {address}, sur ce réseau seulement.</translation>
    </message>
    <message>
        <source>Your friend chooses Join, and types this or picks you from the list. It works only on this network.</source>
        <translation>Votre ami choisit Rejoindre, puis tape ceci ou vous prend dans la liste. Cela ne marche que sur ce réseau.</translation>
    </message>
    <message>
        <source>Your guests can join at {address}, on this network only.</source>
        <translation>Vos invités peuvent vous rejoindre à {address}, sur ce réseau seulement.</translation>
    </message>
    <message>
        <source>Your guests choose Join, and type this or pick you from the list. It works only on this network.</source>
        <translation>Vos invités choisissent Rejoindre, puis tapent ceci ou vous prennent dans la liste. Cela ne marche que sur ce réseau.</translation>
    </message>
    <message>
        <source>invitation</source>
        <translation>invitation</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>Sur ce réseau</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Arrows choose a cell. Minus writes no, and plus writes yes.</source>
        <translation>Les flèches choisissent une case. Moins écrit non, et plus écrit oui.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Click a cell for no, and again for yes.</source>
        <translation>Cliquez une fois pour non, deux pour oui.</translation>
    </message>
    <message>
        <source>What is proved</source>
        <translation>Ce qui est prouvé</translation>
    </message>
    <message>
        <source>In?</source>
        <comment>a notebook's heading: is it in the code?</comment>
        <translation>Y est ?</translation>
    </message>
    <message>
        <source>Noted: {facts}</source>
        <translation>Noté : {facts}</translation>
    </message>
    <message>
        <source>Erased: {facts}</source>
        <translation>Effacé : {facts}</translation>
    </message>
    <message>
        <source>{name} in the code?</source>
        <translation>{name} dans le code ?</translation>
    </message>
    <message>
        <source>{name} in hole {hole}?</source>
        <translation>{name} en case {hole} ?</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Précédent</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Suivant ›</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Past daily codes</source>
        <translation>Anciens codes du jour</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Règles sur mesure</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>About Mastermind</source>
        <translation>À propos de Mastermind</translation>
    </message>
    <message>
        <source>Back up my games</source>
        <translation>Sauvegarder mes parties</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Import a game</source>
        <translation>Importer une partie</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Waiting for a friend to join</source>
        <translation>En attente d’un ami</translation>
    </message>
    <message>
        <source>Next, {maker} hides a code while {breaker} looks away.</source>
        <translation>Ensuite, {maker} cache un code et {breaker} regarde ailleurs.</translation>
    </message>
    <message>
        <source>No try is lost while you wait.</source>
        <translation>L’attente ne coûte aucun essai.</translation>
    </message>
    <message>
        <source>Join at {address}</source>
        <translation>Adresse : {address}</translation>
    </message>
    <message>
        <source>It is covered, in case this screen is in everybody's sight.</source>
        <translation>Il est masqué, au cas où tout le monde verrait cet écran.</translation>
    </message>
    <message>
        <source>{name} has still to choose a code</source>
        <translation>{name} doit encore choisir un code</translation>
    </message>
    <message>
        <source>Choose your code</source>
        <translation>Choisissez votre code</translation>
    </message>
    <message>
        <source>If you play again, each guest chooses Play again too.</source>
        <translation>Si vous rejouez, chaque invité choisit aussi Rejouer.</translation>
    </message>
    <message>
        <source>They see your name, and decide who comes in.</source>
        <translation>L’hôte voit votre nom, et décide qui entre.</translation>
    </message>
    <message>
        <source>Mark its guess</source>
        <translation>Donnez la réponse</translation>
    </message>
    <message>
        <source>Think of a code, then mark this guess</source>
        <translation>Pensez à un code, puis répondez à cette proposition</translation>
    </message>
    <message>
        <source>Next, you hide a code.</source>
        <translation>Ensuite, à vous de cacher un code.</translation>
    </message>
    <message>
        <source>Next, you crack a code.</source>
        <translation>Ensuite, à vous de déchiffrer un code.</translation>
    </message>
    <message>
        <source>Clear row</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter your code to see which rows were marked wrongly.</source>
        <translation>Saisissez votre code pour voir les lignes dont la réponse est fausse.</translation>
    </message>
    <message>
        <source>Ask to pause</source>
        <translation>Demander une pause</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Passer la leçon</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Compléter</translation>
    </message>
    <message>
        <source>Show the rows</source>
        <translation>Voir les lignes</translation>
    </message>
    <message>
        <source>Copy the number</source>
        <translation>Copier le numéro</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Accepter la revanche</translation>
    </message>
    <message>
        <source>Withdraw the offer</source>
        <translation>Retirer la demande</translation>
    </message>
    <message>
        <source>Leave the party?</source>
        <translation>Quitter le tournoi ?</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, ne regardez pas !</translation>
    </message>
    <message>
        <source>Correct row {row}</source>
        <translation>Corrigez la ligne {row}</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>The computer is assuming that one row is wrong.</source>
        <translation>L’ordinateur suppose qu’une réponse est fausse.</translation>
    </message>
    <message>
        <source>The pencil beside a row corrects it.</source>
        <translation>Le crayon à côté d’une ligne permet de la corriger.</translation>
    </message>
    <message>
        <source>Leave at no cost</source>
        <translation>Partir sans pénalité</translation>
    </message>
    <message>
        <source>{name} is cracking your code</source>
        <translation>{name} déchiffre votre code</translation>
    </message>
    <message>
        <source>Marking is automatic.</source>
        <translation>Les réponses sont automatiques.</translation>
    </message>
    <message>
        <source>The clock starts when you are ready.</source>
        <translation>Le chrono démarre à votre signal.</translation>
    </message>
    <message>
        <source>The code is hidden</source>
        <translation>Le code est caché</translation>
    </message>
    <message>
        <source>Show my code</source>
        <translation>Afficher mon code</translation>
    </message>
    <message>
        <source>Cover my code</source>
        <translation>Masquer mon code</translation>
    </message>
    <message>
        <source>That code is against the rules.</source>
        <translation>Ce code enfreint les règles.</translation>
    </message>
    <message numerus="yes">
        <source>%n hole(s) to fill</source>
        <translation>
            <numerusform>%n case à remplir</numerusform>
            <numerusform>%n cases à remplir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Party</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody cracks the same code at the same time. Each try is a point, and a code that is not cracked costs {unsolved}. Fewest points wins, then least thinking time.</source>
        <translation>Tout le monde cherche le même code en même temps. Chaque essai vaut un point, et un code non trouvé en coûte {unsolved}. Le plus petit score gagne, puis le temps de réflexion départage.</translation>
    </message>
    <message>
        <source>Nobody has arrived yet</source>
        <translation>Personne n’est encore là</translation>
    </message>
    <message>
        <source>Nobody has cracked it yet</source>
        <translation>Personne n’a encore trouvé</translation>
    </message>
    <message>
        <source>Cracked by {count} of {all}</source>
        <translation>Trouvé par {count} sur {all}</translation>
    </message>
    <message>
        <source>A shared win: {names}</source>
        <translation>Victoire partagée : {names}</translation>
    </message>
    <message>
        <source>You win the party!</source>
        <translation>Vous gagnez le tournoi !</translation>
    </message>
    <message>
        <source>{name} wins the party</source>
        <translation>{name} gagne le tournoi</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>a quitté</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>manche suivante</translation>
    </message>
    <message>
        <source>{name} makes the codes.</source>
        <translation>{name} choisit les codes.</translation>
    </message>
    <message>
        <source>{name}'s computer draws the codes, and {name} plays too.</source>
        <translation>Chez {name}, l’ordinateur tire les codes, et {name} joue aussi.</translation>
    </message>
    <message>
        <source>What to host</source>
        <translation>Quoi héberger</translation>
    </message>
    <message>
        <source>A match for two</source>
        <translation>Un match à deux</translation>
    </message>
    <message>
        <source>A party of up to 40</source>
        <translation>Un tournoi, jusqu’à 40</translation>
    </message>
    <message>
        <source>I make them, and watch</source>
        <translation>Je les choisis, et je regarde</translation>
    </message>
    <message>
        <source>The computer draws them, and I play</source>
        <translation>L’ordinateur les tire, et je joue</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>The codes</source>
        <translation>Les codes</translation>
    </message>
    <message>
        <source>Start the party when everybody is here</source>
        <translation>Lancez le tournoi quand tout le monde est là</translation>
    </message>
    <message>
        <source>Give your guests the address or an invitation, and wait for them</source>
        <translation>Donnez l’adresse ou une invitation à vos invités, et attendez-les</translation>
    </message>
    <message>
        <source>Wait for {name} to start the party</source>
        <translation>Attendez que {name} lance le tournoi</translation>
    </message>
    <message>
        <source>Choose a code for everybody to crack</source>
        <translation>Choisissez le code que tous chercheront</translation>
    </message>
    <message>
        <source>Begin the next round when everybody is ready</source>
        <translation>Lancez la manche suivante quand tout le monde est prêt</translation>
    </message>
    <message>
        <source>Wait for {name} to begin the round</source>
        <translation>Attendez que {name} lance la manche</translation>
    </message>
    <message>
        <source>Wait for the players. The wall shows marks only</source>
        <translation>Attendez les joueurs. Le mur ne montre que les réponses</translation>
    </message>
    <message>
        <source>This round began without you, so you play from the next</source>
        <translation>Cette manche a commencé sans vous : vous jouerez la suivante</translation>
    </message>
    <message>
        <source>Until this round ends, the others see you as {name}.</source>
        <translation>Jusqu’à la fin de cette manche, les autres vous voient sous le nom de {name}.</translation>
    </message>
    <message>
        <source>Your name is taken, so here you are {name}.</source>
        <translation>Votre nom est déjà pris : ici, vous êtes {name}.</translation>
    </message>
</context>
<context>
    <name>PathView</name>
    <message>
        <source>Choose a puzzle. A star is a solve with no hint and no wrong answer.</source>
        <translation>Choisissez une énigme. Une étoile marque un sans-faute, sans indice ni erreur.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>The last code</source>
        <translation>Le dernier code</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Easy</source>
        <comment>a grade</comment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a grade</comment>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a grade</comment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>One clue at a time is enough</source>
        <translation>Une ligne à la fois suffit</translation>
    </message>
    <message>
        <source>Two clues must be taken together</source>
        <translation>Il faut combiner deux lignes</translation>
    </message>
    <message>
        <source>Three clues or more must be taken together</source>
        <translation>Il faut combiner trois lignes ou plus</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Énigme {number}</translation>
    </message>
    <message>
        <source>Exactly one code fits these clues</source>
        <translation>Un seul code correspond à ces lignes</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>La preuve</translation>
    </message>
    <message>
        <source>step {number} of {steps}</source>
        <translation>étape {number} sur {steps}</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Toutes les énigmes</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a button</comment>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Print a sheet</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Non résolue</translation>
    </message>
    <message>
        <source>See how it could be found.</source>
        <translation>Voyez comment on pouvait trouver.</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Résolue en {time}</translation>
    </message>
    <message>
        <source>A clean solve: no hint, and no wrong answer.</source>
        <translation>Un sans-faute : ni indice, ni erreur.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong answer(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>After {wrong}.</source>
        <translation>Après {wrong}.</translation>
    </message>
    <message>
        <source>With hints.</source>
        <translation>Avec des indices.</translation>
    </message>
    <message>
        <source>With hints, and after {wrong}.</source>
        <translation>Avec des indices, et après {wrong}.</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>abandonnée</translation>
    </message>
    <message>
        <source>clean in {time}</source>
        <translation>sans faute en {time}</translation>
    </message>
    <message>
        <source>solved in {time}</source>
        <translation>résolue en {time}</translation>
    </message>
    <message>
        <source>half done</source>
        <translation>commencée</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n résolue</numerusform>
            <numerusform>%n résolues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clean</source>
        <translation>
            <numerusform>%n sans faute</numerusform>
            <numerusform>%n sans faute</numerusform>
        </translation>
    </message>
    <message>
        <source>best {time}</source>
        <translation>record {time}</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} sur {all}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>No marks at all</source>
        <translation>Aucune marque</translation>
    </message>
    <message>
        <source>Each clue is a guess with the marks that it earned. Begin with the one that has none: nothing in it is in the code. Cross those out in the notebook.</source>
        <translation>Chaque ligne est une proposition avec sa réponse. Commencez par celle qui n’a aucune marque : rien de ce qu’elle contient n’est dans le code. Barrez cela dans le carnet.</translation>
    </message>
    <message>
        <source>Nothing in its place</source>
        <translation>Rien n’est à sa place</translation>
    </message>
    <message>
        <source>When no mark of a clue says “right place”, each of its symbols is either out or belongs in another hole. Cross out the cells where they stand.</source>
        <translation>Quand aucune marque d’une ligne ne dit « bonne place », chacun de ses symboles est absent ou va dans une autre case. Barrez les cases où ils se trouvent.</translation>
    </message>
    <message>
        <source>The marks are used up</source>
        <translation>Les marques sont épuisées</translation>
    </message>
    <message>
        <source>When what you know to be in explains every mark of a clue, the rest of that clue is out.</source>
        <translation>Quand ce que vous savez présent explique toutes les marques d’une ligne, le reste de cette ligne est absent.</translation>
    </message>
    <message>
        <source>The marks need the rest</source>
        <translation>Il faut tout le reste</translation>
    </message>
    <message>
        <source>Take what you know to be out away from a clue. If only as many symbols are left as it has marks, they are all in.</source>
        <translation>Ôtez d’une ligne ce que vous savez absent. S’il reste juste autant de symboles que de marques, ils sont tous présents.</translation>
    </message>
    <message>
        <source>One place is left</source>
        <translation>Il reste une seule place</translation>
    </message>
    <message>
        <source>When a symbol is in, and is crossed out in every hole but one, it must be in that one.</source>
        <translation>Quand un symbole est présent et barré dans toutes les cases sauf une, il est dans celle-là.</translation>
    </message>
    <message>
        <source>Two clues differ a little</source>
        <translation>Deux lignes se ressemblent</translation>
    </message>
    <message>
        <source>Find two clues that are almost alike. Whatever changed between them is what changed the marks.</source>
        <translation>Trouvez deux lignes presque pareilles. Ce qui change de l’une à l’autre est ce qui a changé la réponse.</translation>
    </message>
    <message>
        <source>Suppose it were so</source>
        <translation>Supposez que ce soit vrai</translation>
    </message>
    <message>
        <source>When no clue settles a thing, suppose it, and follow where it leads. If another clue would then have the wrong marks, it is not so.</source>
        <translation>Quand aucune ligne ne tranche, faites une supposition et suivez-la. Si une autre ligne avait alors la mauvaise réponse, la supposition est fausse.</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Retour</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Suite ›</translation>
    </message>
</context>
<context>
    <name>PuzzleQueue</name>
    <message>
        <source>Looking for clues that leave one answer…</source>
        <translation>Recherche de lignes qui ne laissent qu’une solution…</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>nothing was typed</source>
        <translation>rien n’a été saisi</translation>
    </message>
    <message>
        <source>{holes} digits are needed</source>
        <translation>il faut {holes} chiffres</translation>
    </message>
    <message>
        <source>{holes} colours are needed</source>
        <translation>il faut {holes} couleurs</translation>
    </message>
    <message>
        <source>{text} is not a digit</source>
        <translation>« {text} » n’est pas un chiffre</translation>
    </message>
    <message>
        <source>{text} is not a colour</source>
        <translation>« {text} » n’est pas une couleur</translation>
    </message>
    <message>
        <source>{text} could be {colour} or {other_colour}</source>
        <translation>« {text} » peut vouloir dire {colour} ou {other_colour}</translation>
    </message>
    <message>
        <source>{text} could be a count or a colour, so name each peg</source>
        <translation>« {text} » peut être un nombre ou une couleur : nommez chaque pion</translation>
    </message>
    <message>
        <source>the digits are 0 to {last}</source>
        <translation>les chiffres vont de 0 à {last}</translation>
    </message>
    <message>
        <source>the colours are 1 to {last}</source>
        <translation>les couleurs vont de 1 à {last}</translation>
    </message>
    <message>
        <source>{key} is there twice</source>
        <translation>le {key} figure deux fois</translation>
    </message>
    <message>
        <source>{key} ({colour}) is there twice</source>
        <translation>le {key} ({colour}) figure deux fois</translation>
    </message>
    <message>
        <source>the code may not begin with {key}</source>
        <translation>le code ne peut pas commencer par {key}</translation>
    </message>
    <message>
        <source>two counts are needed, such as 1 2</source>
        <translation>il faut deux nombres, par exemple 1 2</translation>
    </message>
    <message>
        <source>{text} is not a count or a kind of mark</source>
        <translation>« {text} » n’est ni un nombre ni un type de réponse</translation>
    </message>
    <message>
        <source>this does not say how many are misplaced; give exact, then misplaced, such as 1 2</source>
        <translation>cela ne dit pas combien sont mal placés ; donnez les bien placés, puis les mal placés, par exemple 1 2</translation>
    </message>
    <message>
        <source>this does not say how many are exact; give exact, then misplaced, such as 1 2</source>
        <translation>cela ne dit pas combien sont bien placés ; donnez les bien placés, puis les mal placés, par exemple 1 2</translation>
    </message>
    <message>
        <source>one of these counts may include the other; give exact, then misplaced, such as 1 2</source>
        <translation>l’un de ces nombres comprend peut-être l’autre ; donnez les bien placés, puis les mal placés, par exemple 1 2</translation>
    </message>
    <message>
        <source>your preferences swap black and white, so either could be exact; give two counts, exact first</source>
        <translation>vos préférences échangent le noir et le blanc, donc chacun peut désigner les bien placés ; donnez deux nombres, les bien placés d’abord</translation>
    </message>
    <message>
        <source>both counts are for the same kind of mark</source>
        <translation>les deux nombres comptent la même chose</translation>
    </message>
    <message>
        <source>a count cannot be negative</source>
        <translation>un nombre ne peut pas être négatif</translation>
    </message>
    <message>
        <source>that is more marks than holes</source>
        <translation>le total dépasse le nombre de cases</translation>
    </message>
    <message>
        <source>no guess can earn that</source>
        <translation>aucune proposition ne peut obtenir cette réponse</translation>
    </message>
    <message>
        <source>a code has {low} to {high} holes</source>
        <translation>un code a de {low} à {high} cases</translation>
    </message>
    <message>
        <source>a game has {low} to {high} symbols</source>
        <translation>une partie se joue avec {low} à {high} symboles</translation>
    </message>
    <message>
        <source>a board has {low} to {high} tries, or no limit</source>
        <translation>on peut avoir de {low} à {high} essais par code, ou aucune limite</translation>
    </message>
    <message>
        <source>without repeats, {holes} holes need at least {holes} symbols</source>
        <translation>sans répétition, il faut au moins {holes} symboles pour {holes} cases</translation>
    </message>
    <message>
        <source>a match has {low} to {high} rounds</source>
        <translation>un match compte de {low} à {high} manches</translation>
    </message>
    <message>
        <source>a turn lasts {low} to {high} seconds, or has no clock</source>
        <translation>un essai dure de {low} à {high} secondes, ou se joue sans chrono</translation>
    </message>
    <message>
        <source>only two people can break a tie by time</source>
        <translation>le départage au temps n’est possible qu’entre deux personnes</translation>
    </message>
    <message>
        <source>only a network match is played both at once</source>
        <translation>seul un match en réseau se joue en simultané</translation>
    </message>
    <message>
        <source>a name has 1 to {high} characters</source>
        <translation>un nom compte de 1 à {high} caractères</translation>
    </message>
    <message>
        <source>a name needs something that can be seen</source>
        <translation>un nom doit contenir quelque chose de visible</translation>
    </message>
    <message>
        <source>a game number is {low} to {high}</source>
        <translation>un numéro de jeu va de {low} à {high}</translation>
    </message>
    <message>
        <source>the friend's code {text} has a wrong or missing letter. Compare it with their message, or paste it</source>
        <translation>le code d’ami {text} a une lettre fausse ou manquante. Comparez-le à son message, ou collez-le</translation>
    </message>
    <message>
        <source>the clipboard has no game number, puzzle, friend's code or invitation</source>
        <translation>le presse-papiers ne contient ni numéro de jeu, ni énigme, ni code d’ami, ni invitation</translation>
    </message>
    <message>
        <source>nothing was added, because of line {line}: {cause}</source>
        <translation>rien n’a été ajouté, à cause de la ligne {line} du texte : {cause}</translation>
    </message>
    <message>
        <source>no other board is kept for these rules</source>
        <translation>aucun autre plateau n’est gardé pour ces règles</translation>
    </message>
    <message>
        <source>that move is out of turn</source>
        <translation>ce coup est joué hors de son tour</translation>
    </message>
    <message>
        <source>that move came too late</source>
        <translation>ce coup est arrivé trop tard</translation>
    </message>
    <message>
        <source>row {row} has no marks to correct</source>
        <translation>la ligne {row} n’a pas de réponse à corriger</translation>
    </message>
    <message>
        <source>it could not be read ({text})</source>
        <translation>les données sont illisibles ({text})</translation>
    </message>
    <message>
        <source>hints are for your turn to guess</source>
        <translation>les indices ne servent que lorsque c’est à vous de deviner</translation>
    </message>
    <message>
        <source>there is no help in a match between two people</source>
        <translation>il n’y a pas d’aide dans un match entre deux personnes</translation>
    </message>
    <message>
        <source>a match between two people is reviewed only when it is over</source>
        <translation>un match entre deux personnes ne s’analyse qu’une fois terminé</translation>
    </message>
    <message>
        <source>that game has no finished board to review</source>
        <translation>cette partie n’a aucun code terminé à analyser</translation>
    </message>
    <message>
        <source>that game has no board to retry</source>
        <translation>cette partie n’a aucun code à rejouer</translation>
    </message>
    <message>
        <source>the match has not begun</source>
        <translation>le match n’a pas commencé</translation>
    </message>
    <message>
        <source>that is for when you mark the guesses yourself</source>
        <translation>cela ne sert que lorsque vous donnez vous-même les réponses</translation>
    </message>
    <message>
        <source>there is no single slip to play on from</source>
        <translation>on ne continue ainsi que si une seule erreur explique une contradiction</translation>
    </message>
    <message>
        <source>notes are for the code that you are cracking</source>
        <translation>les notes ne servent que pour le code que vous déchiffrez</translation>
    </message>
    <message>
        <source>you have no code to crack</source>
        <translation>vous n’avez pas de code à déchiffrer</translation>
    </message>
    <message>
        <source>the game is paused</source>
        <translation>la partie est en pause</translation>
    </message>
    <message>
        <source>there is no win to claim</source>
        <translation>il n’y a pas de victoire à réclamer</translation>
    </message>
    <message>
        <source>you can claim the win in {time}</source>
        <translation>vous pourrez réclamer la victoire dans {time}</translation>
    </message>
    <message>
        <source>you cannot claim the win while the next move is yours</source>
        <translation>vous ne pouvez pas réclamer la victoire quand c’est à vous de jouer</translation>
    </message>
    <message>
        <source>the turn goes on when you are both back</source>
        <translation>le tour reprendra quand vous serez là tous les deux</translation>
    </message>
    <message>
        <source>only a match has a rematch</source>
        <translation>seul un match peut avoir une revanche</translation>
    </message>
    <message>
        <source>no game is open</source>
        <translation>aucune partie n’est ouverte</translation>
    </message>
    <message>
        <source>only a match can be resigned</source>
        <translation>on ne peut déclarer forfait que dans un match</translation>
    </message>
    <message>
        <source>the game is not over yet</source>
        <translation>la partie n’est pas encore terminée</translation>
    </message>
    <message>
        <source>the match is not over yet</source>
        <translation>le match n’est pas encore terminé</translation>
    </message>
    <message>
        <source>that is for finding a host who has moved</source>
        <translation>cela ne sert qu’à retrouver un hôte qui a changé d’adresse</translation>
    </message>
    <message>
        <source>waiting for the marks</source>
        <translation>en attente de la réponse</translation>
    </message>
    <message>
        <source>the computer is thinking</source>
        <translation>l’ordinateur réfléchit</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} a quitté le match</translation>
    </message>
    <message>
        <source>waiting for {name} to agree</source>
        <translation>{name} n’a pas encore accepté</translation>
    </message>
    <message>
        <source>with a hint, this game will not count for your statistics, streaks and records</source>
        <translation>avec un indice, cette partie ne comptera ni pour vos statistiques, ni pour vos séries et records</translation>
    </message>
    <message>
        <source>you have begun a board with these rules. A new one gives it up, and it counts as not cracked</source>
        <translation>vous avez déjà commencé un code avec ces règles. En prendre un autre, c’est l’abandonner : il comptera comme non trouvé</translation>
    </message>
    <message>
        <source>codes are listed after a hint, once {limit} or fewer fit</source>
        <translation>les codes sont listés après un indice, quand il en reste {limit} au plus</translation>
    </message>
    <message>
        <source>here a warning would try out answers for you</source>
        <translation>ici, un avertissement essaierait les réponses à votre place</translation>
    </message>
    <message>
        <source>there is no unfinished game to continue</source>
        <translation>il n’y a aucune partie à reprendre</translation>
    </message>
    <message>
        <source>the code is shown, and the board counts as not cracked</source>
        <translation>le code sera révélé et comptera comme non trouvé</translation>
    </message>
    <message>
        <source>resigning loses the match, whatever the score</source>
        <translation>déclarer forfait fait perdre le match, quel que soit le score</translation>
    </message>
    <message>
        <source>your latest moves could not be saved, and are lost</source>
        <translation>vos derniers coups n’ont pas pu être enregistrés, et sont perdus</translation>
    </message>
    <message>
        <source>it is saved, and Continue brings you back. If you stay away for two minutes, your opponent may claim the win</source>
        <translation>il est enregistré, et « Reprendre » vous y ramène. Après deux minutes d’absence, votre adversaire pourra réclamer la victoire</translation>
    </message>
    <message>
        <source>it is saved, but your opponent cannot play until you continue it</source>
        <translation>il est enregistré, mais votre adversaire ne pourra pas jouer tant que vous ne l’aurez pas repris</translation>
    </message>
    <message>
        <source>your opponent does not know yet that you resigned. Continue tells them later</source>
        <translation>votre adversaire ignore encore votre abandon. « Reprendre » le lui annoncera plus tard</translation>
    </message>
    <message>
        <source>a deleted game cannot be brought back</source>
        <translation>une partie supprimée ne peut pas être récupérée</translation>
    </message>
    <message>
        <source>a line of chat needs something that can be seen</source>
        <translation>un message doit contenir quelque chose de visible</translation>
    </message>
    <message>
        <source>no guest or watcher is called {text}</source>
        <translation>aucun invité ni spectateur ne s’appelle {text}</translation>
    </message>
    <message>
        <source>they leave the party and its standings, their chat is deleted, and only you can let them in again</source>
        <translation>cette personne quitte le tournoi et son classement, ses messages sont effacés, et vous seul pouvez la faire revenir</translation>
    </message>
    <message>
        <source>type your name first, so that the others know who you are</source>
        <translation>tapez d’abord votre nom, pour que les autres sachent qui vous êtes</translation>
    </message>
    <message>
        <source>that is for the host of a match or a party</source>
        <translation>c’est réservé à l’hôte d’un match ou d’un tournoi</translation>
    </message>
    <message>
        <source>nobody is waiting to be let in</source>
        <translation>personne n’attend à la porte</translation>
    </message>
    <message>
        <source>nobody called {text} is waiting to be let in</source>
        <translation>personne du nom de {text} n’attend à la porte</translation>
    </message>
    <message>
        <source>nobody is watching</source>
        <translation>personne ne regarde</translation>
    </message>
    <message>
        <source>nobody has asked for a rematch</source>
        <translation>personne n’a demandé de revanche</translation>
    </message>
    <message>
        <source>the host has not let you in: ask them, and try again</source>
        <translation>l’hôte ne vous a pas fait entrer : parlez-lui, puis réessayez</translation>
    </message>
    <message>
        <source>too many are waiting to be let in, or somebody at your own address already is: try again in a moment</source>
        <translation>trop de monde attend à la porte, ou quelqu’un y attend déjà depuis votre adresse : réessayez dans un instant</translation>
    </message>
    <message>
        <source>that invitation has a wrong or missing letter. It has four groups of five: compare it with your friend's message, or paste it</source>
        <translation>cette invitation a une lettre fausse ou manquante. Elle compte quatre groupes de cinq : comparez-la au message de votre ami, ou collez-la</translation>
    </message>
    <message>
        <source>that is an invitation to play together, so give it to Join</source>
        <translation>c’est une invitation à jouer ensemble : donnez-la à Rejoindre</translation>
    </message>
    <message>
        <source>that is a game to play by yourself, not an invitation: paste it on the home screen or at the menu</source>
        <translation>c’est un jeu à faire seul, et non une invitation : collez-le sur l’accueil ou au menu</translation>
    </message>
    <message>
        <source>the invitation that you made stops working</source>
        <translation>l’invitation que vous avez créée ne marchera plus</translation>
    </message>
    <message>
        <source>invitations need a relay, and it is switched off: choose one in the preferences, unless MASTERMIND_RELAY does</source>
        <translation>les invitations ont besoin d’un relais, et il est désactivé : choisissez-en un dans les préférences, sauf si MASTERMIND_RELAY le fait</translation>
    </message>
    <message>
        <source>"{text}" is not a relay: give its host and port, such as relay.example.org:4001, or off</source>
        <translation>« {text} » n’est pas un relais : donnez son hôte et son port, comme relay.example.org:4001, ou off</translation>
    </message>
    <message>
        <source>your friend is not hosting with that invitation: ask them to continue their game, or to send a new invitation</source>
        <translation>votre ami n’héberge rien avec cette invitation : demandez-lui de reprendre sa partie, ou d’en envoyer une nouvelle</translation>
    </message>
    <message>
        <source>the relay {relay} cannot be reached: check this computer's internet connection, or agree with your friend on another relay</source>
        <translation>le relais {relay} est injoignable : vérifiez la connexion de cet ordinateur à Internet, ou convenez d’un autre relais avec votre ami</translation>
    </message>
    <message>
        <source>{relay} does not answer as a relay should: if this Wi-Fi has a sign-in page, open that first, or agree with your friend on another relay</source>
        <translation>{relay} ne répond pas comme un relais : si ce Wi-Fi a une page de connexion, ouvrez-la d’abord, ou convenez d’un autre relais avec votre ami</translation>
    </message>
    <message>
        <source>whoever answered through {relay} could not prove that they sent the invitation, so they were told nothing: agree with your friend on another relay</source>
        <translation>celui qui a répondu par {relay} n’a pas pu prouver qu’il a envoyé l’invitation, et n’a donc rien appris : convenez d’un autre relais avec votre ami</translation>
    </message>
    <message>
        <source>a port is 1 to 65535</source>
        <translation>un port va de 1 à 65535</translation>
    </message>
    <message>
        <source>the address is incomplete</source>
        <translation>l’adresse est incomplète</translation>
    </message>
    <message>
        <source>{text} is too large: each part of an address is 0 to 255</source>
        <translation>{text} est trop grand : chaque partie d’une adresse va de 0 à 255</translation>
    </message>
    <message>
        <source>"{text}" is not an address. One looks like 192.168.1.23</source>
        <translation>« {text} » n’est pas une adresse. En voici une : 192.168.1.23</translation>
    </message>
    <message>
        <source>{address} did not answer, and seems to be on another network, since this computer is {own}: join your friend's Wi-Fi, or ask them for an invitation</source>
        <translation>{address} ne répond pas, et semble être sur un autre réseau, car cet ordinateur est {own} : rejoignez le Wi-Fi de votre ami, ou demandez-lui une invitation</translation>
    </message>
    <message>
        <source>{address} did not answer in time, and is on the internet: its router and firewall must let port {port} through. It is easier to ask your friend for an invitation</source>
        <translation>{address} n’a pas répondu à temps, et se trouve sur Internet : son routeur et son pare-feu doivent laisser passer le port {port}. Il est plus simple de demander une invitation à votre ami</translation>
    </message>
    <message>
        <source>the game at {address} has been closed: try again when it is back</source>
        <translation>la partie à l’adresse {address} a été fermée : réessayez à son retour</translation>
    </message>
    <message>
        <source>the game at {address} is full, and closed to watchers: ask your friend to host a new one, or a party, which takes 40</source>
        <translation>la partie sur {address} est complète, et fermée aux spectateurs : demandez à votre ami d’en héberger une autre, ou un tournoi, qui accueille 40 invités</translation>
    </message>
    <message>
        <source>the game at {address} is full, but you can watch it</source>
        <translation>la partie sur {address} est complète, mais vous pouvez la regarder</translation>
    </message>
    <message>
        <source>the match at {address} is closed to watchers: at a server both players must allow them when they join. If your friends are in a room, add it to the address, as in {host}/kitchen</source>
        <translation>le match de {address} n’accepte pas de spectateurs : sur un serveur, les deux joueurs doivent les accepter en arrivant. Si vos amis sont dans un salon, ajoutez-le à l’adresse, comme {host}/cuisine</translation>
    </message>
    <message>
        <source>the host has removed you</source>
        <translation>l’hôte vous a exclu</translation>
    </message>
    <message>
        <source>the host has no seat for you: they have given it away, or are hosting another game. To knock again, join anew</source>
        <translation>l’hôte n’a pas de place pour vous : il l’a donnée, ou il héberge une autre partie. Pour redemander à entrer, rejoignez-le de nouveau</translation>
    </message>
    <message>
        <source>the journal of games was damaged, and no game could be read from it. It is now at {path}. If you have a backup, restore it</source>
        <translation>le journal des parties était endommagé, et aucune partie n’a pu y être lue. Il est maintenant dans {path}. Si vous avez une sauvegarde, restaurez-la</translation>
    </message>
    <message>
        <source>the dodging codemaker can keep track of 100,000 codes at most, so choose fewer holes or symbols</source>
        <translation>le codeur qui esquive suit 100 000 codes au plus : choisissez moins de cases ou de symboles</translation>
    </message>
    <message>
        <source>a room's name has at most {high} characters</source>
        <translation>un nom de salon compte au plus {high} caractères</translation>
    </message>
    <message>
        <source>these signs are not known; give exact, then misplaced, such as 1 2</source>
        <translation>ces signes sont inconnus ; donnez les bien placés, puis les mal placés, par exemple 1 2</translation>
    </message>
    <message>
        <source>that is ambiguous, since books disagree on which sign is exact; give two counts, exact first</source>
        <translation>c’est ambigu, car le signe des bien placés varie selon les livres ; donnez deux nombres, les bien placés d’abord</translation>
    </message>
    <message>
        <source>the rules before the number in {text} are mistyped</source>
        <translation>les règles qui précèdent le numéro dans {text} sont mal saisies</translation>
    </message>
    <message>
        <source>in strict play a guess must fit every row, and this one breaks row {row}</source>
        <translation>en jeu strict, cette proposition est refusée : elle contredit la ligne {row}</translation>
    </message>
    <message>
        <source>that breaks clue {row}</source>
        <translation>cela contredit la ligne {row}</translation>
    </message>
    <message>
        <source>the assistant follows at most {most} rows</source>
        <translation>l’assistant suit au plus {most} lignes</translation>
    </message>
    <message>
        <source>there is no row {row}</source>
        <translation>il n’y a pas de ligne {row}</translation>
    </message>
    <message>
        <source>there is no change to take back</source>
        <translation>il n’y a aucun changement à annuler</translation>
    </message>
    <message>
        <source>a party cannot be paused</source>
        <translation>un tournoi ne peut pas être mis en pause</translation>
    </message>
    <message>
        <source>each preset has a daily code; custom rules have none</source>
        <translation>chaque variante a son code du jour, mais pas les règles sur mesure</translation>
    </message>
    <message>
        <source>that day has not come yet</source>
        <translation>ce jour n’est pas encore arrivé</translation>
    </message>
    <message>
        <source>this board is unfinished, so deleting it counts as giving it up</source>
        <translation>ce code est en cours : le supprimer revient à l’abandonner</translation>
    </message>
    <message>
        <source>strict play is chosen before the first guess of a code that you crack alone</source>
        <translation>le jeu strict se choisit avant la première proposition d’un code que vous déchiffrez en solo</translation>
    </message>
    <message>
        <source>there is no assistant while your match against {name} is open. Finish it, or delete it from the history</source>
        <translation>pas d’assistant tant que votre match contre {name} est en cours. Terminez-le, ou supprimez-le de l’historique</translation>
    </message>
    <message>
        <source>there is no note to take back</source>
        <translation>il n’y a aucune note à annuler</translation>
    </message>
    <message>
        <source>no hint has anything for your notebook</source>
        <translation>aucun indice n’a rien à noter dans votre carnet</translation>
    </message>
    <message>
        <source>the answer and its proof are shown, and the puzzle stays unsolved</source>
        <translation>la solution et sa preuve seront montrées, et l’énigme restera non résolue</translation>
    </message>
    <message>
        <source>with a hint, this puzzle will not count as a clean solve</source>
        <translation>avec un indice, cette énigme ne comptera pas comme un sans-faute</translation>
    </message>
    <message>
        <source>your latest moves are not saved yet. If the disk is full, make room first. If you quit now they are lost, and so is a match or a party over the network</source>
        <translation>vos derniers coups ne sont pas encore enregistrés. Si le disque est plein, libérez d’abord de la place. Si vous quittez maintenant, ils seront perdus, et un match ou un tournoi en réseau avec eux</translation>
    </message>
    <message>
        <source>chat is for a match over the network</source>
        <translation>la discussion est réservée aux matchs en réseau</translation>
    </message>
    <message>
        <source>a line of chat has at most {high} characters, and this one has {length}</source>
        <translation>un message a au plus {high} caractères, et celui-ci en a {length}</translation>
    </message>
    <message>
        <source>that is too many lines at once: wait a moment</source>
        <translation>trop de messages d’un coup : attendez un instant</translation>
    </message>
    <message>
        <source>you are not connected</source>
        <translation>la connexion est coupée</translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation>{name} est hors ligne</translation>
    </message>
    <message>
        <source>nobody has asked for a pause</source>
        <translation>personne n’a demandé de pause</translation>
    </message>
    <message>
        <source>the pause is about to end</source>
        <translation>la pause va se terminer</translation>
    </message>
    <message>
        <source>you are only watching</source>
        <translation>vous ne faites que regarder</translation>
    </message>
    <message>
        <source>that is for the host of a party</source>
        <translation>c’est réservé à l’hôte d’un tournoi</translation>
    </message>
    <message>
        <source>that is not for this moment of the party</source>
        <translation>ce n’est pas possible à ce moment du tournoi</translation>
    </message>
    <message>
        <source>the host has not begun another party</source>
        <translation>l’hôte n’a pas lancé d’autre tournoi</translation>
    </message>
    <message>
        <source>a party has {low} to {high} guests</source>
        <translation>un tournoi compte de {low} à {high} invités</translation>
    </message>
    <message>
        <source>a party needs at least {low} guests</source>
        <translation>il faut au moins {low} invités pour un tournoi</translation>
    </message>
    <message>
        <source>each open board then counts as not cracked</source>
        <translation>chaque plateau en cours compte alors comme non trouvé</translation>
    </message>
    <message>
        <source>no more rounds are played, and the standings are final</source>
        <translation>il n’y aura plus de manche, et le classement sera définitif</translation>
    </message>
    <message>
        <source>you cannot come back, and your other boards count as not cracked</source>
        <translation>vous ne pourrez pas revenir, et vos autres plateaux compteront comme non trouvés</translation>
    </message>
    <message>
        <source>the board counts as not cracked. The code is shown when the round ends</source>
        <translation>le plateau compte comme non trouvé. Le code sera montré à la fin de la manche</translation>
    </message>
    <message>
        <source>the party goes on, and Continue brings you back. A round that you miss counts as not cracked</source>
        <translation>le tournoi continue, et Continuer vous y ramène. Une manche manquée compte comme non trouvée</translation>
    </message>
    <message>
        <source>it is saved, but your guests cannot play until you continue it</source>
        <translation>tout est enregistré, mais vos invités ne pourront pas jouer avant votre retour</translation>
    </message>
    <message>
        <source>the guests who have arrived are sent away</source>
        <translation>les invités déjà là sont renvoyés</translation>
    </message>
    <message>
        <source>the connection to {address} was refused: ask your friend to host the match first, and check the port</source>
        <translation>la connexion à {address} a été refusée : demandez à votre ami d’héberger d’abord le match, et vérifiez le port</translation>
    </message>
    <message>
        <source>no computer called {host} was found: check the spelling, or type its numeric address</source>
        <translation>aucun ordinateur nommé {host} n’a été trouvé : vérifiez l’orthographe, ou tapez son adresse numérique</translation>
    </message>
    <message>
        <source>there is no route to {host}: check that you are both on the same network</source>
        <translation>aucune route ne mène à {host} : vérifiez que vous êtes tous deux sur le même réseau</translation>
    </message>
    <message>
        <source>{address} did not answer in time: check the address, and that the host's firewall allows port {port}</source>
        <translation>{address} n’a pas répondu à temps : vérifiez l’adresse, et que le pare-feu de l’hôte autorise le port {port}</translation>
    </message>
    <message>
        <source>your own network is down: check this computer's Wi-Fi or cable</source>
        <translation>votre réseau est coupé : vérifiez le Wi-Fi ou le câble de cet ordinateur</translation>
    </message>
    <message>
        <source>the connection to {address} was refused, and that address is this computer's own: type the one on your friend's screen, or host the match here first</source>
        <translation>la connexion à {address} a été refusée, et cette adresse est celle de cet ordinateur : tapez celle qui s’affiche chez votre ami, ou créez d’abord le match ici</translation>
    </message>
    <message>
        <source>{address} did not answer on this network: check each digit, that your friend's computer is awake, and that its firewall allows port {port}</source>
        <translation>{address} ne répond pas sur ce réseau : vérifiez chaque chiffre, que l’ordinateur de votre ami n’est pas en veille, et que son pare-feu autorise le port {port}</translation>
    </message>
    <message>
        <source>{address} cannot be reached: in System Settings &gt; Privacy &amp; Security &gt; Local Network, allow Mastermind, or the terminal that runs it. Then check each digit, and try again</source>
        <translation>{address} est injoignable : dans Réglages Système &gt; Confidentialité et sécurité &gt; Réseau local, autorisez Mastermind, ou le terminal qui le lance. Vérifiez ensuite chaque chiffre, et réessayez</translation>
    </message>
    <message>
        <source>the match at {address} is closed to watchers</source>
        <translation>le match de {address} n’accepte pas de spectateurs</translation>
    </message>
    <message>
        <source>the match at {address} has all the watchers that it can take</source>
        <translation>le match de {address} ne peut pas accueillir plus de spectateurs</translation>
    </message>
    <message>
        <source>that match is no longer played at {address}</source>
        <translation>ce match ne se joue plus à {address}</translation>
    </message>
    <message>
        <source>{address} is not a Mastermind host: check the address and the port</source>
        <translation>{address} n’est pas un hôte Mastermind : vérifiez l’adresse et le port</translation>
    </message>
    <message>
        <source>{address} runs another version of Mastermind: update both programs</source>
        <translation>{address} utilise une autre version de Mastermind : mettez les deux programmes à jour</translation>
    </message>
    <message>
        <source>{address} runs an older version of Mastermind, which cannot encrypt: ask whoever runs it to update</source>
        <translation>{address} utilise une ancienne version de Mastermind, qui ne chiffre pas la connexion : demandez sa mise à jour</translation>
    </message>
    <message>
        <source>another host or server now answers at {address}, not the one that you began with. It was not given your seat. Check the address with your friend</source>
        <translation>un autre hôte ou serveur répond maintenant à {address}, et non celui du début. Votre place ne lui a pas été confiée. Vérifiez l’adresse avec votre ami</translation>
    </message>
    <message>
        <source>the key that encrypts a match could not be written to {path} ({cause}): make room, and try again</source>
        <translation>la clé qui chiffre un match n’a pas pu être écrite dans {path} ({cause}) : libérez de la place et réessayez</translation>
    </message>
    <message>
        <source>the key by which guests know this table was damaged, and is kept at {path}. A new one is in use, so guests cannot return to unfinished matches unless you put back a good copy</source>
        <translation>la clé par laquelle vos invités vous reconnaissent était endommagée ; elle est conservée sous {path}. Une nouvelle la remplace : sans une copie intacte, ils ne pourront pas reprendre les matchs en cours</translation>
    </message>
    <message>
        <source>{address} does not have this match open: ask your friend to continue it, or check the address</source>
        <translation>Ce match n’est pas ouvert sur {address} : demandez à votre ami de le reprendre, ou vérifiez l’adresse</translation>
    </message>
    <message>
        <source>your seat was taken over by another of your programs: play on there</source>
        <translation>un autre de vos programmes a pris votre place : continuez à y jouer</translation>
    </message>
    <message>
        <source>{address} refused your name: use 1 to {name_length} characters</source>
        <translation>{address} a refusé votre nom : utilisez de 1 à {name_length} caractères</translation>
    </message>
    <message>
        <source>{address} refused the room's name: use at most {room_length} characters</source>
        <translation>{address} a refusé le nom du salon : utilisez au plus {room_length} caractères</translation>
    </message>
    <message>
        <source>{address} has too many connections: try again in a moment</source>
        <translation>{address} a trop de connexions : réessayez dans un instant</translation>
    </message>
    <message>
        <source>{address} has gone silent: check your network</source>
        <translation>{address} ne répond plus : vérifiez votre réseau</translation>
    </message>
    <message>
        <source>{address} closed the connection: try again</source>
        <translation>{address} a fermé la connexion : réessayez</translation>
    </message>
    <message>
        <source>port {port} is already in use: close whatever uses it, or choose another port</source>
        <translation>le port {port} est déjà utilisé : fermez le programme qui l’occupe, ou choisissez un autre port</translation>
    </message>
    <message>
        <source>this computer cannot listen on port {port} there: use a port above 1023 and one of its own addresses</source>
        <translation>cet ordinateur ne peut pas écouter sur le port {port} à cette adresse : utilisez un port supérieur à 1023 et l’une de ses propres adresses</translation>
    </message>
    <message>
        <source>{address} and this program could not understand each other ({cause}): update both and try again</source>
        <translation>{address} et ce programme ne se sont pas compris ({cause}) : mettez les deux à jour et réessayez</translation>
    </message>
    <message>
        <source>the journal of games was damaged, and is kept at {path}. Games carried into the new one: {kept} of the {found} found</source>
        <translation>le journal des parties était endommagé, et il est conservé dans {path}. Parties reprises dans le nouveau : {kept} sur {found} trouvées</translation>
    </message>
    <message>
        <source>the journal at {path} was found empty, so its games are gone, and a new one is begun. If you have a backup, restore it</source>
        <translation>le journal {path} était vide : ses parties sont perdues, et un nouveau a été créé. Si vous avez une sauvegarde, restaurez-la</translation>
    </message>
    <message>
        <source>the file of your party, number {number} in the history, was damaged ({path}). Guests whose boards are kept: {kept}. Your other games are unharmed</source>
        <translation>le fichier de votre tournoi, numéro {number} dans l’historique, était endommagé ({path}). Invités dont le jeu est conservé : {kept}. Vos autres parties sont intactes</translation>
    </message>
    <message>
        <source>the game is not being saved to {path} ({cause}). You can play on, and it is saved as soon as that is put right</source>
        <translation>la partie n’est pas enregistrée dans {path} ({cause}). Vous pouvez continuer à jouer : elle le sera dès que ce sera réglé</translation>
    </message>
    <message>
        <source>nothing was restored, since game {position} of the backup is refused: {cause}</source>
        <translation>rien n’a été restauré, car la partie {position} de la sauvegarde est refusée : {cause}</translation>
    </message>
    <message>
        <source>saving works again, and all that was missed has been saved</source>
        <translation>l’enregistrement fonctionne à nouveau, et tout le retard est rattrapé</translation>
    </message>
    <message>
        <source>the journal at {path} is from a newer version and is left untouched. Games are not being saved until you update</source>
        <translation>le journal {path} provient d’une version plus récente et reste intact. Les parties ne seront pas enregistrées avant la mise à jour</translation>
    </message>
    <message>
        <source>there is no such game</source>
        <translation>cette partie n’existe pas</translation>
    </message>
    <message>
        <source>that game is open in another window or terminal</source>
        <translation>cette partie est ouverte dans une autre fenêtre ou un autre terminal</translation>
    </message>
    <message>
        <source>that game is damaged and cannot be opened</source>
        <translation>cette partie est endommagée et ne peut pas être ouverte</translation>
    </message>
    <message>
        <source>game {number} is damaged, and is passed over</source>
        <translation>la partie {number} est endommagée, et a été ignorée</translation>
    </message>
    <message>
        <source>the journal at {path} could not be read ({cause})</source>
        <translation>impossible de lire le journal {path} ({cause})</translation>
    </message>
    <message>
        <source>no game has been played yet</source>
        <translation>aucune partie n’a encore été jouée</translation>
    </message>
    <message>
        <source>no game has been finished yet</source>
        <translation>aucune partie n’a encore été terminée</translation>
    </message>
    <message>
        <source>that game is over</source>
        <translation>cette partie est terminée</translation>
    </message>
    <message>
        <source>an imported game cannot be continued</source>
        <translation>une partie importée ne peut pas être reprise</translation>
    </message>
    <message>
        <source>the game was not deleted: {path} cannot be written to</source>
        <translation>la partie n’a pas été supprimée : impossible d’écrire dans {path}</translation>
    </message>
    <message>
        <source>another server is keeping matches for port {port} in the same folder: choose another port, or set MASTERMIND_HOME</source>
        <translation>un autre serveur conserve les matchs du port {port} dans le même dossier : choisissez un autre port, ou définissez MASTERMIND_HOME</translation>
    </message>
    <message>
        <source>{path} could not be written ({cause})</source>
        <translation>Impossible d’écrire le fichier {path} ({cause})</translation>
    </message>
    <message>
        <source>{path} is the journal itself. Choose another file</source>
        <translation>{path} est le journal lui-même. Choisissez un autre fichier</translation>
    </message>
    <message>
        <source>{path} could not be read ({cause})</source>
        <translation>Impossible de lire le fichier {path} ({cause})</translation>
    </message>
    <message>
        <source>{path} is too big to be an exported game</source>
        <translation>Le fichier {path} est trop gros pour être une partie exportée</translation>
    </message>
    <message>
        <source>{path} is not text in UTF-8 or UTF-16</source>
        <translation>Le fichier {path} n’est pas du texte en UTF-8 ou en UTF-16</translation>
    </message>
    <message>
        <source>{path} is cut short: the end of the game is missing</source>
        <translation>Le fichier {path} est tronqué : il manque la fin de la partie</translation>
    </message>
    <message>
        <source>{path} is not valid JSON at line {position}</source>
        <translation>Le fichier {path} contient une erreur de JSON à la ligne {position}</translation>
    </message>
    <message>
        <source>{path} is not an exported game</source>
        <translation>Le fichier {path} n’est pas une partie exportée</translation>
    </message>
    <message>
        <source>{path} is from a newer version. Update to import it</source>
        <translation>Le fichier {path} provient d’une version plus récente. Mettez le jeu à jour pour l’importer</translation>
    </message>
    <message>
        <source>{path} has a missing or wrong field ({cause})</source>
        <translation>Un champ du fichier {path} est absent ou incorrect ({cause})</translation>
    </message>
    <message>
        <source>{path} fails its replay at event {position}: {cause}</source>
        <translation>Impossible de rejouer l’événement {position} du fichier {path} : {cause}</translation>
    </message>
    <message>
        <source>{path} fails its audit: a code revealed is not the one that was hidden</source>
        <translation>Le fichier {path} échoue à la vérification : un code révélé n’est pas celui qui était caché</translation>
    </message>
    <message>
        <source>{path} fails its audit: a hidden code breaks the rules</source>
        <translation>Le fichier {path} échoue à la vérification : un code caché enfreint les règles</translation>
    </message>
    <message>
        <source>{path} fails its audit: a row is marked wrongly</source>
        <translation>Le fichier {path} échoue à la vérification : la réponse d’une ligne est fausse</translation>
    </message>
    <message>
        <source>{path} is game {position} of the history, but with other moves</source>
        <translation>Le fichier {path} est la partie {position} de l’historique, mais avec d’autres coups</translation>
    </message>
    <message>
        <source>{path} was not imported, since games are not being saved</source>
        <translation>Le fichier {path} n’a pas été importé, car les parties ne sont pas enregistrées</translation>
    </message>
    <message>
        <source>{path} is a backup: restore it instead</source>
        <translation>{path} est une sauvegarde : il faut la restaurer</translation>
    </message>
    <message>
        <source>{path} was not written, since it would be over {limit} MB</source>
        <translation>{path} n’a pas été écrit, car il dépasserait {limit} Mo</translation>
    </message>
    <message>
        <source>{path} is not a backup</source>
        <translation>{path} n’est pas une sauvegarde</translation>
    </message>
    <message>
        <source>{path} is one exported game: import it instead</source>
        <translation>{path} est une partie exportée : il faut l’importer</translation>
    </message>
    <message>
        <source>{path} is too big to be a backup</source>
        <translation>{path} est trop gros pour être une sauvegarde</translation>
    </message>
    <message>
        <source>{path} is cut short: the end of the backup is missing</source>
        <translation>{path} est tronqué : il manque la fin de la sauvegarde</translation>
    </message>
    <message>
        <source>{path} has been changed since it was written: its checksum does not match</source>
        <translation>{path} a été modifié depuis sa création : sa somme de contrôle ne correspond pas</translation>
    </message>
    <message>
        <source>the backup that had this name may hold games that the new file lacks, so it is kept as {path}</source>
        <translation>la sauvegarde qui portait ce nom peut contenir des parties absentes du nouveau fichier : elle est donc conservée sous {path}</translation>
    </message>
    <message>
        <source>no backup was written, since the journal at {path} cannot be read</source>
        <translation>aucune sauvegarde n’a été écrite, car le journal {path} est illisible</translation>
    </message>
    <message>
        <source>{path} was not restored, since games are not being saved</source>
        <translation>{path} n’a pas été restauré, car les parties ne sont pas enregistrées</translation>
    </message>
    <message>
        <source>{path} was not restored in full ({cause}). Restore it again to add the rest</source>
        <translation>{path} n’a été restauré qu’en partie ({cause}). Restaurez-le à nouveau pour ajouter le reste</translation>
    </message>
    <message>
        <source>the preference {key} in {path} is ignored: {cause}</source>
        <translation>la préférence {key} de {path} est ignorée : {cause}</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>« {text} » ne fait pas partie des choix ({choices})</translation>
    </message>
    <message>
        <source>it is not text</source>
        <translation>ce n’est pas du texte</translation>
    </message>
    <message>
        <source>{path} has a line that could not be read, which is ignored</source>
        <translation>{path} contient une ligne illisible, qui est ignorée</translation>
    </message>
    <message>
        <source>the applications menu could not be changed: {cause}</source>
        <translation>impossible de modifier le menu des applications : {cause}</translation>
    </message>
    <message>
        <source>the folder {path} could not be opened</source>
        <translation>le dossier {path} n’a pas pu être ouvert</translation>
    </message>
    <message>
        <source>something went wrong. The details are in {path}</source>
        <translation>une erreur s’est produite. Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>that line is too long</source>
        <translation>cette saisie est trop longue</translation>
    </message>
    <message>
        <source>{text} is not a number</source>
        <translation>« {text} » n’est pas un nombre</translation>
    </message>
    <message>
        <source>type a number from 1 to {last}</source>
        <translation>tapez un numéro de 1 à {last}</translation>
    </message>
    <message>
        <source>type yes or no</source>
        <translation>tapez « oui » ou « non »</translation>
    </message>
    <message>
        <source>a port is 1 to 65535, or 0 for a free one</source>
        <translation>un port va de 1 à 65535, ou vaut 0 pour un port libre</translation>
    </message>
    <message>
        <source>say which, such as 3</source>
        <translation>précisez le symbole, par exemple 3</translation>
    </message>
    <message>
        <source>give a hole from 1 to {last} and then its peg, such as 2 1</source>
        <translation>donnez une case de 1 à {last}, puis son pion, par exemple 2 1</translation>
    </message>
    <message>
        <source>give a peg and then a hole from 1 to {last}, such as 3 in 2</source>
        <translation>donnez un pion, puis une case de 1 à {last}, par exemple 3 dans 2</translation>
    </message>
    <message>
        <source>"{text}" is not a date from {year} on. Write the year first, as in 2025-03-31</source>
        <translation>« {text} » n’est pas une date de {year} ou après. Écrivez l’année d’abord, comme dans 2025-03-31</translation>
    </message>
    <message>
        <source>game {tag} has its own rules, and the flags ask for others</source>
        <translation>le jeu {tag} a ses propres règles, et les options en demandent d’autres</translation>
    </message>
    <message>
        <source>no code fits the rows before this one</source>
        <translation>aucun code ne correspond aux lignes précédentes</translation>
    </message>
    <message>
        <source>the code was never shown, or does not fit the rows before this one</source>
        <translation>le code n’a jamais été révélé, ou ne correspond pas aux lignes précédentes</translation>
    </message>
    <message>
        <source>the output was closed, or could not be written</source>
        <translation>la sortie a été fermée, ou l’écriture a échoué</translation>
    </message>
    <message>
        <source>a puzzle's number is from {low} to {high}</source>
        <translation>un numéro d’énigme va de {low} à {high}</translation>
    </message>
    <message>
        <source>a sheet needs the same system libraries as the window ({cause})</source>
        <translation>une feuille demande les mêmes bibliothèques système que la fenêtre ({cause})</translation>
    </message>
    <message>
        <source>puzzles need at most {millions} million codes, so choose fewer holes or symbols</source>
        <translation>les énigmes demandent au plus {millions} million de codes : choisissez moins de cases ou de symboles</translation>
    </message>
    <message>
        <source>the dodging codemaker has no game number, and no strict play</source>
        <translation>le codeur qui esquive n’a ni numéro de jeu, ni jeu strict</translation>
    </message>
    <message>
        <source>these rules have too few codes for a puzzle of that grade</source>
        <translation>ces règles ont trop peu de codes pour une énigme de cette difficulté</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Not cracked</source>
        <translation>Code non trouvé</translation>
    </message>
    <message>
        <source>The computer ran out of tries.</source>
        <translation>L’ordinateur a épuisé ses essais.</translation>
    </message>
    <message>
        <source>You showed your code.</source>
        <translation>Vous avez révélé votre code.</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in %n try(ies).</source>
        <translation>
            <numerusform>Vous avez trouvé en %n essai.</numerusform>
            <numerusform>Vous avez trouvé en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} forfeits, after being away or idle for too long.</source>
        <translation>{name} perd par forfait, après une absence ou une inaction trop longue.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>You ran out of tries.</source>
        <translation>Vous avez épuisé vos essais.</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>Le tournoi est terminé</translation>
    </message>
    <message>
        <source>The round ended before you cracked it.</source>
        <translation>La manche s’est terminée avant que vous trouviez.</translation>
    </message>
    <message>
        <source>You made no guess in this round.</source>
        <translation>Vous n’avez fait aucun essai dans cette manche.</translation>
    </message>
    <message numerus="yes">
        <source>{name} cracked it in %n try(ies).</source>
        <translation>
            <numerusform>{name} a trouvé en %n essai.</numerusform>
            <numerusform>{name} a trouvé en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} gave up.</source>
        <translation>{name} a abandonné.</translation>
    </message>
    <message>
        <source>{name} ran out of tries.</source>
        <translation>{name} a épuisé ses essais.</translation>
    </message>
    <message>
        <source>The code was {code}</source>
        <translation>Le code était {code}</translation>
    </message>
    <message>
        <source>Points: {changes}</source>
        <translation>Points : {changes}</translation>
    </message>
    <message>
        <source>Row {row} should have been {marks}.</source>
        <translation>Pour la ligne {row}, il fallait répondre {marks}.</translation>
    </message>
    <message>
        <source>Cracked!</source>
        <translation>Code trouvé !</translation>
    </message>
    <message>
        <source>You are out of the party</source>
        <translation>Vous ne jouez plus dans ce tournoi</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Pas de vainqueur</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné !</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gagne</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Vous avez déclaré forfait.</translation>
    </message>
    <message>
        <source>Fewest points wins.</source>
        <translation>Le plus petit score l’emporte.</translation>
    </message>
    <message>
        <source>The points are equal, so less thinking time wins.</source>
        <translation>À égalité de points, le temps de réflexion le plus court l’emporte.</translation>
    </message>
    <message>
        <source>The points are equal.</source>
        <translation>Les scores sont égaux.</translation>
    </message>
    <message>
        <source>Fewest points wins, then least thinking time.</source>
        <translation>Le plus petit score gagne, puis le temps de réflexion départage.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} a déclaré forfait.</translation>
    </message>
    <message>
        <source>{name} forfeits: the code revealed is not the one that was hidden.</source>
        <translation>{name} perd d’office : le code révélé n’est pas celui qui était caché.</translation>
    </message>
    <message>
        <source>{name} forfeits: the code that was hidden breaks the rules.</source>
        <translation>{name} perd d’office : le code caché enfreint les règles.</translation>
    </message>
    <message>
        <source>{name} forfeits: the code revealed shows that a row was marked wrongly.</source>
        <translation>{name} perd d’office : le code révélé montre qu’une réponse était fausse.</translation>
    </message>
    <message>
        <source>{name} forfeits: their program moved out of turn or against the rules.</source>
        <translation>{name} perd d’office : son programme a joué hors de son tour ou contre les règles.</translation>
    </message>
    <message>
        <source>{name} forfeits: their program sent something that could not be read.</source>
        <translation>{name} perd d’office : son programme a envoyé des données illisibles.</translation>
    </message>
    <message>
        <source>{name} left before the first code was placed.</source>
        <translation>{name} a quitté le match avant le premier code.</translation>
    </message>
    <message>
        <source>The match is abandoned: the hidden code could not be found again.</source>
        <translation>Le match est annulé : le code caché est introuvable.</translation>
    </message>
    <message>
        <source>The match is abandoned: the two records of it no longer agree.</source>
        <translation>Le match est annulé : ses deux enregistrements ne concordent plus.</translation>
    </message>
    <message>
        <source>The match is abandoned: the host sent a move that was out of turn, against the rules or unreadable.</source>
        <translation>Le match est annulé : l’hôte a envoyé un coup hors tour, contraire aux règles ou illisible.</translation>
    </message>
    <message>
        <source>One thing to take away</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>click to copy</source>
        <translation>cliquez pour copier</translation>
    </message>
    <message>
        <source>It was played with help, so it stays out of your statistics.</source>
        <translation>Joué avec de l’aide, ce code ne compte pas dans vos statistiques.</translation>
    </message>
    <message>
        <source>This board is practice, and stays out of your statistics.</source>
        <translation>C’est un entraînement : il n’entre pas dans vos statistiques.</translation>
    </message>
    <message>
        <source>Your first board. Par is what perfect play needs on average.</source>
        <translation>Votre premier code. La référence est la moyenne d’essais du jeu parfait.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Round {round}: {name} guesses</source>
        <translation>Manche {round} : {name} décode</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n try(ies).</source>
        <translation>
            <numerusform>Trouvé en %n essai.</numerusform>
            <numerusform>Trouvé en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ended before this board did.</source>
        <translation>La partie s’est terminée avant que ce code soit trouvé.</translation>
    </message>
    <message>
        <source>Not solved.</source>
        <translation>Code non trouvé.</translation>
    </message>
    <message>
        <source>Not solved: the code was {code}.</source>
        <translation>Non trouvé : le code était {code}.</translation>
    </message>
    <message numerus="yes">
        <source>%n code(s) before, {after} after</source>
        <translation>
            <numerusform>%n code avant, {after} après</numerusform>
            <numerusform>%n codes avant, {after} après</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies) lost</source>
        <translation>
            <numerusform>%n essai perdu</numerusform>
            <numerusform>%n essais perdus</numerusform>
        </translation>
    </message>
    <message>
        <source>{cost} tries lost</source>
        <translation>{cost} essai perdu</translation>
    </message>
    <message>
        <source>Each piece of a bar is the codes that would get the same marks.</source>
        <translation>Chaque segment d’une barre réunit les codes qui donneraient la même réponse.</translation>
    </message>
    <message>
        <source>What you could know</source>
        <translation>Ce qu’on pouvait savoir</translation>
    </message>
    <message>
        <source>Codes that still fitted</source>
        <translation>Codes alors possibles</translation>
    </message>
    <message>
        <source>The shortest known win from here</source>
        <translation>La plus courte victoire connue à partir d’ici</translation>
    </message>
    <message>
        <source>Perfect play from here</source>
        <translation>Le jeu parfait à partir d’ici</translation>
    </message>
    <message>
        <source>No code fits the marks so far</source>
        <translation>Aucun code ne correspond aux réponses données</translation>
    </message>
    <message>
        <source>Could not be the code: it contradicts row {row}</source>
        <translation>Code impossible : contredit la ligne {row}</translation>
    </message>
    <message>
        <source>{text} (estimate)</source>
        <translation>{text} (estimation)</translation>
    </message>
    <message>
        <source>Skill: {lost} tries lost to choices</source>
        <translation>Technique, en essais perdus : {lost}</translation>
    </message>
    <message>
        <source>Luck: {luck} tries</source>
        <translation>Chance, en essais : {luck}</translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies) + {remaining} to go</source>
        <translation>
            <numerusform>%n essai + {remaining} à venir</numerusform>
            <numerusform>%n essais + {remaining} à venir</numerusform>
        </translation>
    </message>
    <message>
        <source>{taken} = {expected} for perfect play + {lost} lost - {luck} luck</source>
        <translation>{taken} = {expected} en jeu parfait + {lost} de pertes - {luck} de chance</translation>
    </message>
    <message>
        <source>{taken} = {expected} for perfect play + {lost} lost + {luck} bad luck</source>
        <translation>{taken} = {expected} en jeu parfait + {lost} de pertes + {luck} de malchance</translation>
    </message>
    <message>
        <source>A better guess: {guess}.</source>
        <translation>Une meilleure proposition : {guess}.</translation>
    </message>
    <message>
        <source>Row {row}: {guess}  {counts}</source>
        <translation>Ligne {row} : {guess}  {counts}</translation>
    </message>
    <message>
        <source>Still possible: {codes}</source>
        <translation>Encore possible : {codes}</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
</context>
<context>
    <name>ReviewView</name>
    <message>
        <source>{ending} Choose a row, or try a guess of your own.</source>
        <translation>{ending} Choisissez une ligne, ou testez une proposition.</translation>
    </message>
    <message>
        <source>No try was made on this board.</source>
        <translation>Aucun essai n’a été joué pour ce code.</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Autre code</translation>
    </message>
    <message>
        <source>Hide the sums</source>
        <translation>Masquer le calcul</translation>
    </message>
    <message>
        <source>Show the sums</source>
        <translation>Voir le calcul</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Ligne précédente</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Ligne suivante</translation>
    </message>
</context>
<context>
    <name>Router</name>
    <message>
        <source>Today's result is copied. It does not give the code away.</source>
        <translation>Le résultat du jour est copié. Il ne dévoile pas le code.</translation>
    </message>
    <message>
        <source>Start a new board?</source>
        <translation>Commencer un nouveau code ?</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Abandonner l’ancien</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Y retourner</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Quitter sans enregistrer ?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>RowStudy</name>
    <message>
        <source>Try any guess here</source>
        <translation>Testez une proposition</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Colours</source>
        <comment>a kind</comment>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Digits</source>
        <comment>a kind</comment>
        <translation>Chiffres</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Thinking time {time}</source>
        <translation>Réflexion {time}</translation>
    </message>
    <message>
        <source>Time away {time}</source>
        <translation>Absence {time}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Codemaker</source>
        <translation>Codeur</translation>
    </message>
    <message>
        <source>Codebreaker</source>
        <translation>Décodeur</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search the games</source>
        <translation>Rechercher une partie</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
</context>
<context>
    <name>SendingScreen</name>
    <message>
        <source>Your friend pastes this into their game, and gets your code with these rules.</source>
        <translation>Votre ami colle ceci dans son jeu, et reçoit votre code avec ces règles.</translation>
    </message>
    <message>
        <source>Has a friend sent you one?</source>
        <translation>Un ami vous en a envoyé un ?</translation>
    </message>
</context>
<context>
    <name>SendingView</name>
    <message>
        <source>Paste it</source>
        <translation>Le coller</translation>
    </message>
    <message>
        <source>Type it…</source>
        <translation>Le taper…</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copier le texte</translation>
    </message>
    <message>
        <source>Paste it into a message to your friend</source>
        <translation>Collez-le dans un message à votre ami</translation>
    </message>
    <message>
        <source>Copy the text, and send it</source>
        <translation>Copiez le texte, et envoyez-le</translation>
    </message>
    <message>
        <source>Choose a code for your friend to crack</source>
        <translation>Choisissez un code à faire déchiffrer à votre ami</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>the port to listen on, or 0 for a free one (default: {port})</source>
        <translation>le port d’écoute, ou 0 pour un port libre (par défaut : {port})</translation>
    </message>
    <message>
        <source>listen at this one of the machine's addresses (default: all)</source>
        <translation>n’écouter que sur cette adresse de la machine (par défaut : toutes)</translation>
    </message>
    <message>
        <source>Players join at {address}</source>
        <translation>Adresse pour les joueurs : {address}</translation>
    </message>
    <message>
        <source>Friends who add a room, as in {address}, are paired together.</source>
        <translation>Les amis qui ajoutent un même salon, comme dans {address}, jouent ensemble.</translation>
    </message>
    <message numerus="yes">
        <source>An unfinished match is kept for %n day(s).</source>
        <translation>
            <numerusform>Un match inachevé est conservé %n jour.</numerusform>
            <numerusform>Un match inachevé est conservé %n jours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The system's limit on open files allows only %n connection(s).</source>
        <translation>
            <numerusform>La limite de fichiers ouverts du système ne permet que %n connexion.</numerusform>
            <numerusform>La limite de fichiers ouverts du système ne permet que %n connexions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match {id} started: {first} against {second}</source>
        <translation>Début du match {id} : {first} contre {second}</translation>
    </message>
    <message>
        <source>Match {id} ended ({ending}): {scores}, no winner</source>
        <translation>Fin du match {id} ({ending}) : {scores}, pas de vainqueur</translation>
    </message>
    <message>
        <source>Match {id} ended ({ending}): {scores}, {winner} wins</source>
        <translation>Fin du match {id} ({ending}) : {scores}, {winner} gagne</translation>
    </message>
    <message>
        <source>Refused {address}: {reason}</source>
        <translation>Refus pour {address} : {reason}</translation>
    </message>
    <message>
        <source>Pair the players who join, and run their matches.</source>
        <translation>Apparie les joueurs qui se connectent et gère leurs matchs.</translation>
    </message>
    <message>
        <source>Stopped. Unfinished matches go on at the next start.</source>
        <translation>Serveur arrêté. Les matchs inachevés reprendront au prochain démarrage.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Can you crack my code? Paste this into Mastermind: {text}</source>
        <translation>Sauras-tu déchiffrer mon code ? Colle ceci dans Mastermind : {text}</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Symbols: {keys}</source>
        <translation>Symboles : {keys}</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>For a proof, type a puzzle's number into the game, such as {tag}.</source>
        <translation>Pour la preuve, tapez le numéro d’une énigme dans le jeu, par exemple {tag}.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Boards</source>
        <translation>Codes joués</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>Mean tries</source>
        <translation>Essais en moyenne</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Your skill so far is {skill}.</source>
        <translation>Votre technique est pour l’instant de {skill}.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up {change}, to {skill}, over your last %n board(s).</source>
        <translation>
            <numerusform>Votre technique monte de {change}, à {skill}, sur %n code récent.</numerusform>
            <numerusform>Votre technique monte de {change}, à {skill}, sur vos %n derniers codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down {change}, to {skill}, over your last %n board(s).</source>
        <translation>
            <numerusform>Votre technique baisse de {change}, à {skill}, sur %n code récent.</numerusform>
            <numerusform>Votre technique baisse de {change}, à {skill}, sur vos %n derniers codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady at {skill}.</source>
        <translation>Votre technique est stable, à {skill}.</translation>
    </message>
    <message>
        <source>You take {mean} tries on average. Par is {par}.</source>
        <translation>Votre moyenne d’essais est de {mean}. La référence est de {par}.</translation>
    </message>
    <message numerus="yes">
        <source>Among your %Ln board(s)</source>
        <translation>
            <numerusform>Sur %Ln code joué</numerusform>
            <numerusform>Parmi vos %Ln codes</numerusform>
        </translation>
    </message>
    <message>
        <source>Your quickest yet!</source>
        <translation>Nouveau record !</translation>
    </message>
    <message>
        <source>As quick as your best</source>
        <translation>Record égalé</translation>
    </message>
    <message numerus="yes">
        <source>Quicker than {slower} of your %Ln board(s)</source>
        <translation>
            <numerusform>Mieux que {slower} sur %Ln code joué</numerusform>
            <numerusform>Mieux que {slower} de vos %Ln codes</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards by tries taken</source>
        <translation>Codes par nombre d’essais</translation>
    </message>
    <message>
        <source>Skill, board by board</source>
        <translation>Technique, code après code</translation>
    </message>
    <message>
        <source>What costs you most often</source>
        <translation>Vos erreurs les plus fréquentes</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>{won} won, {drawn} drawn, {lost} lost</source>
        <translation>victoires {won}, nuls {drawn}, défaites {lost}</translation>
    </message>
    <message>
        <source>played {played}, cracked {cracked}, at best in {tries}.</source>
        <translation>parties {played}, codes trouvés {cracked}, record : {tries}.</translation>
    </message>
    <message>
        <source>played {played}, none cracked.</source>
        <translation>parties {played}, aucun code trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>Not counted: %n game(s) played with help, by number or as practice, or imported.</source>
        <translation>
            <numerusform>Hors statistiques : %n partie jouée avec de l’aide, par numéro ou pour s’entraîner, ou importée.</numerusform>
            <numerusform>Hors statistiques : %n parties jouées avec de l’aide, par numéro ou pour s’entraîner, ou importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>No statistics yet. Crack a code without hints, or finish a match.</source>
        <translation>Pas encore de statistiques. Trouvez un code sans indice, ou terminez un match.</translation>
    </message>
    <message>
        <source>Rating your latest boards…</source>
        <translation>Évaluation de vos derniers codes…</translation>
    </message>
    <message>
        <source>Not cracked</source>
        <comment>boards</comment>
        <translation>Non trouvés</translation>
    </message>
    <message>
        <source>Against {name}: {record}</source>
        <translation>Contre {name} : {record}</translation>
    </message>
</context>
<context>
    <name>StatisticsView</name>
    <message>
        <source>Rating your boards…</source>
        <translation>Évaluation de vos codes…</translation>
    </message>
    <message>
        <source>Each set of rules has figures of its own</source>
        <translation>Chaque variante a ses propres statistiques</translation>
    </message>
    <message>
        <source>Play a board, and come back</source>
        <translation>Jouez une partie, puis revenez</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>{some} or {last}</source>
        <translation>{some} ou {last}</translation>
    </message>
    <message>
        <source>{some} and {last}</source>
        <translation>{some} et {last}</translation>
    </message>
    <message>
        <source>no marks</source>
        <translation>zéro marque</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s)</source>
        <translation>
            <numerusform>%n marque</numerusform>
            <numerusform>%n marques</numerusform>
        </translation>
    </message>
    <message>
        <source>no bulls</source>
        <translation>zéro taureau</translation>
    </message>
    <message>
        <source>no cows</source>
        <translation>zéro vache</translation>
    </message>
    <message>
        <source>no white pegs</source>
        <translation>zéro pion blanc</translation>
    </message>
    <message>
        <source>no black pegs</source>
        <translation>zéro pion noir</translation>
    </message>
    <message numerus="yes">
        <source>%n white peg(s)</source>
        <translation>
            <numerusform>%n pion blanc</numerusform>
            <numerusform>%n pions blancs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black peg(s)</source>
        <translation>
            <numerusform>%n pion noir</numerusform>
            <numerusform>%n pions noirs</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} is in</source>
        <translation>{who} est dans le code</translation>
    </message>
    <message>
        <source>{who} are in</source>
        <translation>{who} sont dans le code</translation>
    </message>
    <message>
        <source>{who} is out</source>
        <translation>{who} est absent</translation>
    </message>
    <message>
        <source>{who} are out</source>
        <translation>{who} sont absents</translation>
    </message>
    <message>
        <source>{who} is in hole {where}</source>
        <translation>{who} est en case {where}</translation>
    </message>
    <message>
        <source>{who} is in holes {where}</source>
        <translation>{who} est en cases {where}</translation>
    </message>
    <message>
        <source>{who} is not in hole {where}</source>
        <translation>{who} n’est pas en case {where}</translation>
    </message>
    <message>
        <source>{who} are not in hole {where}</source>
        <translation>{who} ne sont pas en case {where}</translation>
    </message>
    <message>
        <source>{some}, and {last}</source>
        <translation>{some}, et {last}</translation>
    </message>
    <message>
        <source>{who} was out.</source>
        <translation>{who} était absent.</translation>
    </message>
    <message>
        <source>{who} were out.</source>
        <translation>{who} étaient absents.</translation>
    </message>
    <message>
        <source>{who} was in hole {where}.</source>
        <translation>{who} était en case {where}.</translation>
    </message>
    <message>
        <source>{who} was in holes {where}.</source>
        <translation>{who} était en cases {where}.</translation>
    </message>
    <message>
        <source>{who} was in.</source>
        <translation>{who} était dans le code.</translation>
    </message>
    <message>
        <source>{who} were in.</source>
        <translation>{who} étaient dans le code.</translation>
    </message>
    <message>
        <source>{who} was not in hole {where}.</source>
        <translation>{who} n’était pas en case {where}.</translation>
    </message>
    <message>
        <source>{who} were not in hole {where}.</source>
        <translation>{who} n’étaient pas en case {where}.</translation>
    </message>
    <message>
        <source>hole {hole}</source>
        <translation>la case {hole}</translation>
    </message>
    <message>
        <source>holes {holes}</source>
        <translation>les cases {holes}</translation>
    </message>
    <message>
        <source>So {facts}.</source>
        <translation>Donc {facts}.</translation>
    </message>
    <message>
        <source>You know that {facts}.</source>
        <translation>Vous le savez : {facts}.</translation>
    </message>
    <message>
        <source>Look at your notebook</source>
        <translation>Regardez votre carnet</translation>
    </message>
    <message>
        <source>Look at [row] {row}</source>
        <translation>Regardez la ligne {row}</translation>
    </message>
    <message>
        <source>Compare [row]s {rows}</source>
        <translation>Comparez les lignes {rows}</translation>
    </message>
    <message>
        <source>nothing in this [row] is in the right hole</source>
        <translation>rien dans cette ligne n’est bien placé</translation>
    </message>
    <message>
        <source>nothing else can be in those holes</source>
        <translation>rien d’autre ne peut aller dans ces cases</translation>
    </message>
    <message>
        <source>{symbols} can be only where this [row] has them, or else out</source>
        <translation>{symbols} sont soit là où cette ligne les place, soit hors du code</translation>
    </message>
    <message>
        <source>[Row] {row} has {count}.</source>
        <translation>La ligne {row} a reçu {count}.</translation>
    </message>
    <message>
        <source>{facts}, which fills the code.</source>
        <translation>{facts}, ce qui remplit le code.</translation>
    </message>
    <message>
        <source>Only {symbols} are left, just enough to fill the code.</source>
        <translation>Il reste seulement {symbols}, juste assez pour remplir le code.</translation>
    </message>
    <message>
        <source>{facts}, and only one hole is left for it.</source>
        <translation>{facts}, et il ne lui reste qu’une case.</translation>
    </message>
    <message>
        <source>Everything else is ruled out for {holes}.</source>
        <translation>Tout le reste est exclu pour {holes}.</translation>
    </message>
    <message>
        <source>No hole is left for {symbols}.</source>
        <translation>Il ne reste aucune case pour {symbols}.</translation>
    </message>
    <message>
        <source>{symbols} are in, and have only {holes} to share.</source>
        <translation>{symbols} sont dans le code et n’ont que {holes} à se partager.</translation>
    </message>
    <message>
        <source>Only {symbols} can go in {holes}, so each is needed there.</source>
        <translation>Seuls {symbols} peuvent aller dans {holes} : il les y faut tous.</translation>
    </message>
    <message>
        <source>That explains every mark.</source>
        <translation>Cela explique toutes les marques.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n hole(s) for anything that is not in this [row].</source>
        <translation>
            <numerusform>Il reste %n case pour ce qui n’est pas dans cette ligne.</numerusform>
            <numerusform>Il reste %n cases pour ce qui n’est pas dans cette ligne.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is one for every hole of the code.</source>
        <translation>Cela en fait une par case du code.</translation>
    </message>
    <message>
        <source>All the rest of the [row] is needed to earn that many.</source>
        <translation>Il faut tout le reste de la ligne pour en obtenir autant.</translation>
    </message>
    <message>
        <source>There is no room for more.</source>
        <translation>Il n’y a pas de place pour autre chose.</translation>
    </message>
    <message>
        <source>Outside the [row], nothing is left but {symbols}.</source>
        <translation>Hors de cette ligne, il reste seulement {symbols}.</translation>
    </message>
    <message>
        <source>Without {symbols}, too little of the [row] is left to earn that many.</source>
        <translation>Sans {symbols}, le reste de la ligne ne suffit pas à en obtenir autant.</translation>
    </message>
    <message>
        <source>Another {symbols} in the code would earn one more.</source>
        <translation>Un autre {symbols} dans le code en donnerait une de plus.</translation>
    </message>
    <message>
        <source>Whatever goes in {holes} is in this [row] too.</source>
        <translation>Tout ce qui peut aller dans {holes} figure aussi dans cette ligne.</translation>
    </message>
    <message>
        <source>Only {holes} can hold something from this [row], and each mark needs a hole.</source>
        <translation>Le contenu de cette ligne ne peut aller que dans {holes}, et il faut une case par marque.</translation>
    </message>
    <message>
        <source>Of {symbols}, exactly one is in place.</source>
        <translation>Entre {symbols}, un seul est bien placé.</translation>
    </message>
    <message>
        <source>If one took the other's hole, both would be wrong.</source>
        <translation>Si l’un prenait la case de l’autre, les deux seraient faux.</translation>
    </message>
    <message>
        <source>Of {symbols}, all but one must be in place.</source>
        <translation>Parmi {symbols}, tous sauf un sont bien placés.</translation>
    </message>
    <message>
        <source>If one took another's hole, two would be wrong.</source>
        <translation>Si l’un prenait la case d’un autre, deux seraient faux.</translation>
    </message>
    <message>
        <source>That is the code itself.</source>
        <translation>C’est le code lui-même.</translation>
    </message>
    <message>
        <source>All the rest of the [row] must be in place to earn that many.</source>
        <translation>Tout le reste de la ligne doit être bien placé pour en obtenir autant.</translation>
    </message>
    <message>
        <source>Nothing else in the [row] can be in the right hole.</source>
        <translation>Rien d’autre dans la ligne ne peut être bien placé.</translation>
    </message>
    <message>
        <source>You know that one goes to {symbols}.</source>
        <translation>Vous le savez : {symbols} compte pour un.</translation>
    </message>
    <message>
        <source>You know that one each goes to {symbols}.</source>
        <translation>Vous le savez : {symbols} comptent chacun pour un.</translation>
    </message>
    <message>
        <source>Anything else that earned a mark is in the right hole.</source>
        <translation>Tout ce qui a obtenu une autre marque est bien placé.</translation>
    </message>
    <message>
        <source>Whatever earned a mark is in the right hole.</source>
        <translation>Tout ce qui a obtenu une marque est bien placé.</translation>
    </message>
    <message>
        <source>At least one {symbol} in it is wrong, so {symbol} in another hole would add {count}.</source>
        <translation>Au moins un {symbol} y est faux, donc {symbol} dans une autre case ajouterait {count}.</translation>
    </message>
    <message>
        <source>If another from this [row] pushed it out of {holes}, both would be misplaced: one too many.</source>
        <translation>Si un autre de cette ligne lui prenait {holes}, les deux seraient mal placés : un de trop.</translation>
    </message>
    <message>
        <source>Nothing in it but {symbols} can belong in another hole.</source>
        <translation>Rien ne peut y être mal placé, sauf {symbols}.</translation>
    </message>
    <message>
        <source>Whatever goes in {holes} stands elsewhere in this [row], and is misplaced.</source>
        <translation>Tout ce qui peut aller dans {holes} est ailleurs dans cette ligne, donc mal placé.</translation>
    </message>
    <message>
        <source>Nothing more can be misplaced.</source>
        <translation>Rien d’autre ne peut être mal placé.</translation>
    </message>
    <message>
        <source>From [row] {first} to [row] {second}, order aside, only {old} became {new}.</source>
        <translation>De la ligne {first} à la ligne {second}, à l’ordre près, on a seulement remplacé {old} par {new}.</translation>
    </message>
    <message>
        <source>[Row]s {rows} differ only in {holes}.</source>
        <translation>Les lignes {rows} ne diffèrent que par {holes}.</translation>
    </message>
    <message>
        <source>[Row]s {rows} differ in every hole.</source>
        <translation>Les lignes {rows} diffèrent dans chaque case.</translation>
    </message>
    <message>
        <source>To reach that, the code must match one of them, or both, in {holes}.</source>
        <translation>Pour y arriver, le code doit coïncider avec l’une d’elles, ou les deux, dans {holes}.</translation>
    </message>
    <message>
        <source>[Row]s {rows} have {count} between them.</source>
        <translation>Les lignes {rows} ont {count} à elles deux.</translation>
    </message>
    <message>
        <source>Filling the code with what these [row]s use least, such as {symbols}, already earns that many. Anything used more often would earn too many.</source>
        <translation>Remplir le code avec ce que ces lignes emploient le moins, par exemple {symbols}, en donne déjà autant. Ce qui y revient plus souvent en donnerait trop.</translation>
    </message>
    <message>
        <source>Filling the code with what these [row]s use most, such as {symbols}, only just earns that many. Anything used less often would earn too few.</source>
        <translation>Remplir le code avec ce que ces lignes emploient le plus, par exemple {symbols}, en donne tout juste autant. Ce qui y revient moins souvent en donnerait trop peu.</translation>
    </message>
    <message>
        <source>Everything outside these [row]s is out.</source>
        <translation>Tout ce qui n’est pas dans ces lignes est hors du code.</translation>
    </message>
    <message>
        <source>Outside these [row]s, nothing is left but {symbols}.</source>
        <translation>Hors de ces lignes, il reste seulement {symbols}.</translation>
    </message>
    <message>
        <source>Anything more that counted in both [row]s would leave a hole empty.</source>
        <translation>Si autre chose comptait dans les deux lignes, une case resterait vide.</translation>
    </message>
    <message>
        <source>{facts}, which counts in both [row]s.</source>
        <translation>{facts}, ce qui compte dans les deux lignes.</translation>
    </message>
    <message>
        <source>It takes all that to fill the code.</source>
        <translation>Il faut tout cela pour remplir le code.</translation>
    </message>
    <message>
        <source>Besides, {facts}.</source>
        <translation>De plus, {facts}.</translation>
    </message>
    <message>
        <source>Nothing can count in both.</source>
        <translation>Rien ne peut compter dans les deux.</translation>
    </message>
    <message>
        <source>That fills the code.</source>
        <translation>Cela remplit le code.</translation>
    </message>
    <message>
        <source>That fits only if both [row]s count {symbols}, and then the code is full.</source>
        <translation>Cela ne tient que si les deux lignes comptent {symbols}, et le code est alors plein.</translation>
    </message>
    <message>
        <source>Each has {count}.</source>
        <translation>Chacune a reçu {count}.</translation>
    </message>
    <message>
        <source>[Row] {first} has {before}, but [row] {second} has {after}.</source>
        <translation>La ligne {first} a reçu {before}, mais la ligne {second} a reçu {after}.</translation>
    </message>
    <message>
        <source>That leaves one way to explain the marks.</source>
        <translation>Il ne reste qu’une façon d’expliquer les réponses.</translation>
    </message>
    <message>
        <source>[row] {row} would have {count}</source>
        <translation>la ligne {row} aurait {count}</translation>
    </message>
    <message>
        <source>But it has {count}.</source>
        <translation>Or elle a reçu {count}.</translation>
    </message>
    <message>
        <source>at least {count}</source>
        <translation>au moins {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <translation>au plus {count}</translation>
    </message>
    <message>
        <source>Suppose {fact}.</source>
        <translation>Faisons une hypothèse : {fact}.</translation>
    </message>
    <message>
        <source>That fills the code, so {facts}.</source>
        <translation>Cela remplit le code, donc {facts}.</translation>
    </message>
    <message>
        <source>{facts}, the only hole now left for it.</source>
        <translation>{facts}, la seule case qui lui reste alors.</translation>
    </message>
    <message>
        <source>{facts}, as nothing else can now go there.</source>
        <translation>{facts}, car rien d’autre ne peut plus y aller.</translation>
    </message>
    <message>
        <source>[Row] {row} has {count}, and {why}, so {facts}.</source>
        <translation>La ligne {row} a reçu {count}, et {why}, donc {facts}.</translation>
    </message>
    <message>
        <source>that is now fully explained</source>
        <translation>tout est alors expliqué</translation>
    </message>
    <message>
        <source>all of it is in place or out</source>
        <translation>tout y est bien placé ou hors du code</translation>
    </message>
    <message>
        <source>apart from {symbols} it is all in place or out</source>
        <translation>à part {symbols} tout y est bien placé ou hors du code</translation>
    </message>
    <message>
        <source>whatever goes in {holes} now explains that</source>
        <translation>ce qui va dans {holes} suffit alors à l’expliquer</translation>
    </message>
    <message>
        <source>needs all that is left of it</source>
        <translation>il lui faut tout ce qui lui reste</translation>
    </message>
    <message>
        <source>cannot earn that without {symbols}</source>
        <translation>ne peut pas y arriver sans {symbols}</translation>
    </message>
    <message>
        <source>{holes} must now hold something from it</source>
        <translation>il faut alors un de ses éléments dans {holes}</translation>
    </message>
    <message>
        <source>that leaves no room for more from outside it</source>
        <translation>il n’y a plus de place pour ce qui n’y figure pas</translation>
    </message>
    <message>
        <source>only one way is left to earn that</source>
        <translation>il ne reste qu’une façon d’y arriver</translation>
    </message>
    <message>
        <source>all but one of {symbols} must be in place</source>
        <translation>parmi {symbols} tous sauf un sont bien placés</translation>
    </message>
    <message>
        <source>only {symbols} can now earn that</source>
        <translation>seule cette piste reste possible ({symbols})</translation>
    </message>
    <message>
        <source>But then nothing is left for {holes}.</source>
        <translation>Mais il ne reste alors rien pour {holes}.</translation>
    </message>
    <message>
        <source>But {symbols} is in, and would have no hole left.</source>
        <translation>Or {symbols} est dans le code, et n’aurait plus de case.</translation>
    </message>
    <message>
        <source>But {symbols} do not all fit in the code.</source>
        <translation>Or {symbols} ne tiennent pas tous dans le code.</translation>
    </message>
    <message>
        <source>Then nothing in [row] {row} could be in the right hole.</source>
        <translation>Alors rien dans la ligne {row} ne pourrait être bien placé.</translation>
    </message>
    <message>
        <source>Then nothing in [row] {row} could belong in another hole.</source>
        <translation>Alors rien dans la ligne {row} ne pourrait être mal placé.</translation>
    </message>
    <message>
        <source>Then nothing in [row] {row} could be in the code.</source>
        <translation>Alors rien dans la ligne {row} ne pourrait être dans le code.</translation>
    </message>
    <message>
        <source>Then {outcome}, as it lacks {symbols}.</source>
        <translation>Alors {outcome}, car il lui manque {symbols}.</translation>
    </message>
    <message>
        <source>Then {outcome}, earned by {symbols}.</source>
        <translation>Alors {outcome} (pour {symbols}).</translation>
    </message>
    <message>
        <source>Then {outcome}, from {holes}.</source>
        <translation>Alors {outcome}, pour {holes}.</translation>
    </message>
    <message>
        <source>Then no whole code would fit your notebook.</source>
        <translation>Alors aucun code complet ne s’accorderait avec votre carnet.</translation>
    </message>
    <message>
        <source>by [row] {row}</source>
        <translation>d’après la ligne {row}</translation>
    </message>
    <message>
        <source>by [row]s {rows}</source>
        <translation>d’après les lignes {rows}</translation>
    </message>
    <message>
        <source>by your notebook</source>
        <translation>d’après votre carnet</translation>
    </message>
    <message>
        <source>Then {fact}, going {source}. But [row] {row} rules that out.</source>
        <translation>Alors {fact}, {source}. Mais la ligne {row} l’exclut.</translation>
    </message>
    <message>
        <source>Then {facts}. That way, {outcome}.</source>
        <translation>Alors {facts}. Dans ce cas, {outcome}.</translation>
    </message>
    <message>
        <source>Then, going {source}, {outcome}.</source>
        <translation>Alors, {source}, {outcome}.</translation>
    </message>
    <message>
        <source>[row] {row} could not have {count}</source>
        <translation>la ligne {row} ne pourrait pas avoir {count}</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Row {row}</source>
        <translation>Ligne {row}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Yours happened to leave fewer.</source>
        <translation>Cette fois, la vôtre en a laissé moins.</translation>
    </message>
    <message>
        <source>Yours left fewer.</source>
        <translation>La vôtre en a laissé moins.</translation>
    </message>
    <message>
        <source>Instead of row {row}</source>
        <translation>Au lieu de la ligne {row}</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Testé</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>{guess} would have cracked it.</source>
        <translation>{guess} aurait trouvé le code.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} would have earned {marks}, and left %Ln code(s).</source>
        <translation>
            <numerusform>{guess} aurait obtenu {marks}, et laissé %Ln code.</numerusform>
            <numerusform>{guess} aurait obtenu {marks}, et laissé %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wins in %n try(ies) in all.</source>
        <translation>
            <numerusform>Elle prend %n essai en tout.</numerusform>
            <numerusform>Elle prend %n essais en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cracks this code in %n try(ies) in all.</source>
        <translation>
            <numerusform>Il trouve ce code en %n essai en tout.</numerusform>
            <numerusform>Il trouve ce code en %n essais en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>What each hole could be:</source>
        <translation>Ce que pouvait contenir chaque case :</translation>
    </message>
    <message>
        <source>No symbol was certain to be in or out yet.</source>
        <translation>Aucun symbole n’était encore sûr ni exclu.</translation>
    </message>
    <message>
        <source>Hole {hole}</source>
        <translation>Case {hole}</translation>
    </message>
    <message>
        <source>See a short win</source>
        <translation>Voir une victoire courte</translation>
    </message>
    <message>
        <source>Back to my row</source>
        <translation>Revoir ma ligne</translation>
    </message>
    <message>
        <source>See perfect play</source>
        <translation>Voir le jeu parfait</translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Well played!</source>
        <translation>Bien joué !</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Ouah !</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <translation>Hum…</translation>
    </message>
    <message>
        <source>Phew!</source>
        <translation>Ouf !</translation>
    </message>
    <message>
        <source>{name} (watching)</source>
        <translation>{name} (regarde)</translation>
    </message>
    <message>
        <source>Watching: {names}</source>
        <translation>Spectateurs : {names}</translation>
    </message>
    <message>
        <source>Allow watchers</source>
        <translation>Accepter les spectateurs</translation>
    </message>
    <message>
        <source>At a server, allow watchers</source>
        <translation>Sur un serveur, accepter les spectateurs</translation>
    </message>
    <message>
        <source>The others' lines are not shown.</source>
        <translation>Les messages des autres sont masqués.</translation>
    </message>
    <message>
        <source>You know the code, so the others read your lines after the round.</source>
        <translation>Vous connaissez le code : les autres liront vos messages après la manche.</translation>
    </message>
    <message>
        <source>The players read your lines when the game is over.</source>
        <translation>Les joueurs liront vos messages à la fin de la partie.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Play goes on in {count}</source>
        <translation>Reprise dans {count}</translation>
    </message>
    <message>
        <source>You have asked {name} for a pause.</source>
        <translation>Vous avez demandé une pause à {name}.</translation>
    </message>
    <message>
        <source>{name} asks for a pause.</source>
        <translation>{name} demande une pause.</translation>
    </message>
    <message>
        <source>Try again, or go back to the home screen</source>
        <translation>Réessayez, ou revenez à l’accueil</translation>
    </message>
    <message>
        <source>Wait for the match to begin</source>
        <translation>Attendez le début du match</translation>
    </message>
    <message>
        <source>Waiting for a code from {name}</source>
        <translation>En attente d’un code : {name}</translation>
    </message>
    <message>
        <source>You are watching both crack at once</source>
        <translation>Vous regardez les deux chercher en même temps</translation>
    </message>
    <message>
        <source>You are watching {name} crack the code</source>
        <translation>Vous regardez {name} chercher le code</translation>
    </message>
    <message>
        <source>{name} has not begun the board yet</source>
        <translation>{name} n’a pas encore commencé le plateau</translation>
    </message>
    <message>
        <source>Say something… ({key})</source>
        <translation>Écrire… ({key})</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Réafficher</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>You will be warned of a guess that contradicts a row.</source>
        <translation>Toute proposition qui contredit une ligne sera signalée.</translation>
    </message>
    <message>
        <source>You will not be warned any more.</source>
        <translation>Les contradictions ne seront plus signalées.</translation>
    </message>
    <message>
        <source>That counts as a hint. {cost}</source>
        <translation>Cela compte comme un indice. {cost}</translation>
    </message>
    <message>
        <source>{warning} Enter plays it anyway.</source>
        <translation>{warning} Entrée pour jouer quand même.</translation>
    </message>
    <message>
        <source>{warning} Type it again to play it anyway.</source>
        <translation>{warning} Retapez la proposition pour la jouer quand même.</translation>
    </message>
    <message>
        <source>Paused. Press Enter to go on.</source>
        <translation>En pause. Appuyez sur Entrée pour reprendre.</translation>
    </message>
    <message>
        <source>{action}: press Enter.</source>
        <translation>{action} : appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>{question} (yes/no)</source>
        <translation>{question} (oui/non)</translation>
    </message>
    <message>
        <source>You will stay for a rematch when this match ends.</source>
        <translation>Vous resterez pour une revanche à la fin de ce match.</translation>
    </message>
    <message>
        <source>You will not stay for a rematch.</source>
        <translation>Vous ne resterez pas pour une revanche.</translation>
    </message>
    <message>
        <source>What next? ({words})</source>
        <translation>Et maintenant ? ({words})</translation>
    </message>
    <message>
        <source>Any guess is allowed again.</source>
        <translation>Toute proposition est de nouveau permise.</translation>
    </message>
    <message>
        <source>Type a row's number to correct it, your code, or play on:</source>
        <translation>Tapez le numéro d’une ligne à corriger, votre code, ou « continuer » :</translation>
    </message>
    <message>
        <source>Type a row's number to correct it, or your code:</source>
        <translation>Tapez le numéro d’une ligne à corriger, ou votre code :</translation>
    </message>
    <message>
        <source>Type your code:</source>
        <translation>Tapez votre code :</translation>
    </message>
    <message>
        <source>Crossed out: {crossed}. Confirmed: {confirmed}. Pinned: {row}</source>
        <translation>Barrés : {crossed}. Confirmés : {confirmed}. Épinglés : {row}</translation>
    </message>
    <message>
        <source>Choose your code, {me} (it is not shown):</source>
        <translation>Choisissez votre code, {me} (il ne s’affiche pas) :</translation>
    </message>
    <message>
        <source>Choose your code:</source>
        <translation>Choisissez votre code :</translation>
    </message>
    <message>
        <source>Your guess, {me} ({tries}):</source>
        <translation>Votre proposition, {me} ({tries}) :</translation>
    </message>
    <message>
        <source>Your guess ({tries}):</source>
        <translation>Votre proposition ({tries}) :</translation>
    </message>
    <message>
        <source>My guess {row}: {guess}</source>
        <translation>Ma proposition {row} : {guess}</translation>
    </message>
    <message>
        <source>Their row {row}: {what}</source>
        <translation>Adversaire, ligne {row} : {what}</translation>
    </message>
    <message>
        <source>Clue {row}: {what}</source>
        <translation>Ligne {row} : {what}</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>Votre solution :</translation>
    </message>
    <message>
        <source>Your guess (row {row})</source>
        <translation>Votre proposition (ligne {row})</translation>
    </message>
    <message>
        <source>Its marks ({guess}: {exact}, {misplaced})</source>
        <translation>Sa réponse ({guess} : {exact}, {misplaced})</translation>
    </message>
    <message>
        <source>Codes left: {count}</source>
        <translation>Codes restants : {count}</translation>
    </message>
    <message>
        <source>Suggested: {guess}</source>
        <translation>Conseil : {guess}</translation>
    </message>
    <message>
        <source>Sorry, {reason}.</source>
        <translation>Désolé, {reason}.</translation>
    </message>
    <message>
        <source>No code fits these marks. {suspects}</source>
        <translation>Aucun code ne correspond à ces réponses. {suspects}</translation>
    </message>
    <message>
        <source>Their board has ended, with the code {code}. {result}</source>
        <translation>L’adversaire a terminé ; le code était {code}. {result}</translation>
    </message>
    <message>
        <source>Standings: {scores}</source>
        <translation>Classement : {scores}</translation>
    </message>
    <message>
        <source>Chat: {name}: {line}</source>
        <translation>Discussion : {name} : {line}</translation>
    </message>
    <message>
        <source>Final score: {scores}</source>
        <translation>Score final : {scores}</translation>
    </message>
    <message>
        <source>To see what each guess was worth: {command}</source>
        <translation>Pour voir ce que valait chaque proposition : {command}</translation>
    </message>
    <message>
        <source>To see the proof: {command}</source>
        <translation>Pour voir la preuve : {command}</translation>
    </message>
    <message>
        <source>The game is saved. To continue it: {command}</source>
        <translation>La partie est enregistrée. Pour la reprendre : {command}</translation>
    </message>
    <message>
        <source>If you stay away, your opponent may claim the win.</source>
        <translation>Si vous ne revenez pas, votre adversaire pourra réclamer la victoire.</translation>
    </message>
    <message>
        <source>{name}'s board</source>
        <translation>Plateau : {name}</translation>
    </message>
    <message>
        <source>Type help to see what else you can type.</source>
        <translation>Tapez « aide » pour voir les autres commandes.</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>Le match reprend.</translation>
    </message>
    <message>
        <source>Press Enter to see the board.</source>
        <translation>Appuyez sur Entrée pour voir le plateau.</translation>
    </message>
    <message numerus="yes">
        <source>%n more: type board</source>
        <translation>
            <numerusform>+%n : tapez plateau</numerusform>
            <numerusform>+%n : tapez plateau</numerusform>
        </translation>
    </message>
    <message>
        <source>The game reconnects by itself. If the host has moved to another address, type that one, as in: address 192.168.1.23</source>
        <translation>Le jeu se reconnecte tout seul. Si l’hôte a changé d’adresse, tapez la nouvelle, par exemple : adresse 192.168.1.23</translation>
    </message>
    <message>
        <source>You can type: {words}</source>
        <translation>Vous pouvez taper : {words}</translation>
    </message>
    <message>
        <source>That is kept until it is your turn.</source>
        <translation>Votre saisie est gardée jusqu’à votre tour.</translation>
    </message>
    <message>
        <source>You have asked for a rematch.</source>
        <translation>Vous avez proposé une revanche.</translation>
    </message>
    <message>
        <source>Hole {number}</source>
        <translation>Case {number}</translation>
    </message>
    <message>
        <source>In code</source>
        <translation>Présent</translation>
    </message>
    <message>
        <source>With its rules: {tag}</source>
        <translation>Avec ses règles : {tag}</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Le regarder</translation>
    </message>
    <message>
        <source>Choose your code for them</source>
        <translation>Choisissez le code à envoyer</translation>
    </message>
    <message>
        <source>Send this to your friend:</source>
        <translation>Envoyez ceci à votre ami :</translation>
    </message>
    <message>
        <source>Continue that board</source>
        <translation>Reprendre ce code</translation>
    </message>
    <message>
        <source>The unfinished board of game {number} was given up.</source>
        <translation>Le code en cours de la partie {number} a été abandonné.</translation>
    </message>
    <message>
        <source>Another board (Enter leaves)</source>
        <translation>Autre code (Entrée pour sortir)</translation>
    </message>
    <message>
        <source>Review (Enter leaves)</source>
        <translation>Analyse (Entrée pour sortir)</translation>
    </message>
    <message>
        <source>At row {row} (Enter leaves)</source>
        <translation>Ligne {row} (Entrée pour sortir)</translation>
    </message>
    <message>
        <source>a row's number</source>
        <translation>un numéro de ligne</translation>
    </message>
    <message>
        <source>any guess</source>
        <translation>une proposition</translation>
    </message>
    <message>
        <source>These marks would leave {left}.</source>
        <translation>Codes restants après cette réponse : {left}.</translation>
    </message>
    <message>
        <source>Enter for the next step, its number for another, or back</source>
        <translation>Entrée pour l’étape suivante, son numéro pour une autre, ou retour</translation>
    </message>
    <message>
        <source>Enter to finish, or the number of a step</source>
        <translation>Entrée pour finir, ou le numéro d’une étape</translation>
    </message>
    <message>
        <source>The others' lines are shown again.</source>
        <translation>Les messages des autres sont de nouveau affichés.</translation>
    </message>
    <message>
        <source>The codemaker sees your row as you type it.</source>
        <translation>Le codeur voit votre ligne pendant que vous la tapez.</translation>
    </message>
    <message>
        <source>Nobody sees your row until you play it.</source>
        <translation>Personne ne voit votre ligne avant que vous la jouiez.</translation>
    </message>
    <message>
        <source>There is no pause.</source>
        <translation>Il n’y a pas de pause.</translation>
    </message>
    <message>
        <source>{name} is here.</source>
        <translation>{name} est là.</translation>
    </message>
    <message>
        <source>{name} has gone.</source>
        <translation>{name} n’est plus là.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Cette manche</translation>
    </message>
    <message>
        <source>For a friend somewhere else, type invite.</source>
        <translation>Pour un ami qui est ailleurs, tapez inviter.</translation>
    </message>
    <message>
        <source>Type admit or refuse.</source>
        <translation>Tapez admettre ou refuser.</translation>
    </message>
    <message>
        <source>Type admit to give them that seat, add to let them in as a new player, or refuse.</source>
        <translation>Tapez admettre pour lui donner cette place, ajouter pour en faire un nouveau joueur, ou refuser.</translation>
    </message>
    <message>
        <source>type who to see the name</source>
        <translation>tapez qui pour voir le nom</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>Wait for another player to join</source>
        <translation>Attendez qu’un autre joueur vous rejoigne</translation>
    </message>
    <message>
        <source>Wait for {name} to begin the board</source>
        <translation>Attendez que {name} commence le plateau</translation>
    </message>
    <message>
        <source>try {number}</source>
        <translation>essai {number}</translation>
    </message>
    <message>
        <source>try {number} of {limit}</source>
        <translation>essai {number} sur {limit}</translation>
    </message>
    <message>
        <source>Row {row}: {what}</source>
        <translation>Ligne {row} : {what}</translation>
    </message>
    <message>
        <source>time ran out</source>
        <translation>temps écoulé</translation>
    </message>
    <message>
        <source>Time was up, so your row was played as it stood.</source>
        <translation>Le temps était écoulé : votre ligne a été jouée telle quelle.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Manche {number} sur {rounds}</translation>
    </message>
    <message>
        <source>The clock is stopped</source>
        <translation>Le chrono est arrêté</translation>
    </message>
    <message>
        <source>More than one row would have to change.</source>
        <translation>Il faudrait modifier plus d’une ligne.</translation>
    </message>
    <message>
        <source>Row {row} is worth another look.</source>
        <translation>La ligne {row} mérite d’être revue.</translation>
    </message>
    <message>
        <source>These rows are worth another look, likeliest first: {rows}.</source>
        <translation>Ces lignes méritent d’être revues, la plus probable d’abord : {rows}.</translation>
    </message>
    <message>
        <source>Your party</source>
        <translation>Votre tournoi</translation>
    </message>
    <message>
        <source>Strict play: every guess must fit all the marks so far.</source>
        <translation>Jeu strict : chaque proposition doit respecter toutes les réponses reçues.</translation>
    </message>
    <message>
        <source>Hosting a match</source>
        <translation>Match hébergé</translation>
    </message>
    <message>
        <source>Joining {address}</source>
        <translation>Connexion à {address}</translation>
    </message>
    <message>
        <source>Not begun yet</source>
        <translation>Pas encore commencé</translation>
    </message>
    <message>
        <source>Over, but your opponent may have missed the result</source>
        <translation>Terminé, mais votre adversaire ignore peut-être le résultat</translation>
    </message>
    <message>
        <source>{me}, choose a code while {name} looks away</source>
        <translation>{me}, choisissez un code ; {name} regarde ailleurs</translation>
    </message>
    <message>
        <source>Hand over to {me}</source>
        <translation>Passez la main à {me}</translation>
    </message>
    <message>
        <source>{me}, try to crack {name}'s code: {tries}</source>
        <translation>{me}, déchiffrez le code caché par {name} : {tries}</translation>
    </message>
    <message>
        <source>How many bulls and cows in {guess}?</source>
        <translation>Combien de taureaux et de vaches dans {guess} ?</translation>
    </message>
    <message>
        <source>Mark the computer's guess: {tries}</source>
        <translation>Répondez à la proposition de l’ordinateur : {tries}</translation>
    </message>
    <message>
        <source>No code fits these marks</source>
        <translation>Aucun code ne correspond à ces réponses</translation>
    </message>
    <message>
        <source>Try to crack the code: {tries}</source>
        <translation>Trouvez le code : {tries}</translation>
    </message>
    <message>
        <source>Choose a code for {name} to crack</source>
        <translation>Choisissez un code à faire déchiffrer à {name}</translation>
    </message>
    <message>
        <source>Wait for {name} to choose a code</source>
        <translation>Patientez, {name} choisit un code</translation>
    </message>
    <message>
        <source>Try to crack {name}'s code: {tries}</source>
        <translation>Déchiffrez le code caché par {name} : {tries}</translation>
    </message>
    <message>
        <source>Wait for the others to finish</source>
        <translation>Attendez que les autres aient fini</translation>
    </message>
    <message>
        <source>Wait for {name}'s marks</source>
        <translation>Patientez, {name} va répondre</translation>
    </message>
    <message>
        <source>Wait while {name} tries to crack your code: {tries}</source>
        <translation>Patientez, {name} déchiffre votre code : {tries}</translation>
    </message>
    <message>
        <source>Choose a code for the computer to crack</source>
        <translation>Choisissez un code à faire déchiffrer à l’ordinateur</translation>
    </message>
    <message>
        <source>Wait while the computer tries to crack your code: {tries}</source>
        <translation>Patientez, l’ordinateur déchiffre votre code : {tries}</translation>
    </message>
    <message>
        <source>Try to crack the computer's code: {tries}</source>
        <translation>Déchiffrez le code de l’ordinateur : {tries}</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Press {key} to let in</source>
        <translation>Appuyez sur {key} pour faire entrer</translation>
    </message>
    <message>
        <source>Press {key} to agree</source>
        <translation>Appuyez sur {key} pour accepter</translation>
    </message>
    <message>
        <source>Press Enter for: {button}</source>
        <translation>Appuyez sur Entrée pour : {button}</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>Crack a code</source>
        <translation>Déchiffrer un code</translation>
    </message>
    <message>
        <source>The computer hides one</source>
        <translation>L’ordinateur en cache un</translation>
    </message>
    <message>
        <source>Think of a code</source>
        <translation>Penser à un code</translation>
    </message>
    <message>
        <source>The computer guesses yours</source>
        <translation>L’ordinateur devine le vôtre</translation>
    </message>
    <message>
        <source>The code of {date}, as practice: it does not count for the streak.</source>
        <translation>Le code du {date}, pour s’entraîner : il ne compte pas pour la série.</translation>
    </message>
    <message>
        <source>The rules are changed, so this does not count for the streak. Playing it uses up today's attempt.</source>
        <translation>Les règles sont modifiées : cette partie ne compte pas pour la série. La jouer consomme la tentative du jour.</translation>
    </message>
    <message>
        <source>Daily code</source>
        <translation>Code du jour</translation>
    </message>
    <message>
        <source>The same code for everyone today</source>
        <translation>Le même code pour tous aujourd’hui</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Affronter l’ordinateur</translation>
    </message>
    <message>
        <source>A match, at one of four levels</source>
        <translation>Un match, quatre niveaux</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Play a friend here</source>
        <translation>Affronter un ami ici</translation>
    </message>
    <message>
        <source>A match at this keyboard</source>
        <translation>Un match sur ce clavier</translation>
    </message>
    <message>
        <source>Match at one screen</source>
        <translation>Match sur un écran</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>A match for two, or a party</source>
        <translation>Un match à deux, ou un tournoi</translation>
    </message>
    <message>
        <source>Network match</source>
        <translation>Match en réseau</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Nearby, by address or by invitation</source>
        <translation>À proximité, par adresse ou invitation</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Regarder une partie</translation>
    </message>
    <message>
        <source>Play a game number</source>
        <translation>Jouer par numéro</translation>
    </message>
    <message>
        <source>Or a code or a puzzle that a friend sent</source>
        <translation>Ou un code ou une énigme envoyés par un ami</translation>
    </message>
    <message>
        <source>Puzzle {number} · {grade}</source>
        <translation>Énigme {number} · {grade}</translation>
    </message>
    <message>
        <source>Work out the code</source>
        <translation>Déduisez le code</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>One answer, and no luck</source>
        <translation>Une solution, aucun hasard</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Strict play</source>
        <translation>Jeu strict</translation>
    </message>
    <message>
        <source>Every guess must fit the marks so far</source>
        <translation>Chaque proposition doit respecter les réponses reçues</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistant</translation>
    </message>
    <message>
        <source>For a game on a real board, or in another program</source>
        <translation>Pour une partie sur un vrai plateau, ou dans un autre programme</translation>
    </message>
    <message>
        <source>Try to crack your friend's code: {tries}</source>
        <translation>Déchiffrez le code de votre ami : {tries}</translation>
    </message>
    <message>
        <source>A code for a friend</source>
        <translation>Un code pour un ami</translation>
    </message>
    <message>
        <source>Choose one, and send it as a short text</source>
        <translation>Choisissez-le, et envoyez-le en un court texte</translation>
    </message>
    <message>
        <source>A friend's code</source>
        <translation>Le code d’un ami</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Créer un tournoi</translation>
    </message>
    <message>
        <source>Up to 40 crack one code</source>
        <translation>Un code, jusqu’à 40 joueurs</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>At a host or a server</source>
        <translation>Chez un hôte ou sur un serveur</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>One board, with a coach beside you</source>
        <translation>Une partie guidée pas à pas</translation>
    </message>
    <message>
        <source>A rematch on other terms</source>
        <translation>Une revanche à d’autres conditions</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>The code has been drawn afresh, from all those that fitted when you began again.</source>
        <translation>Le code a été tiré à nouveau, parmi tous ceux qui étaient possibles à ce moment-là.</translation>
    </message>
    <message>
        <source>The computer has no code. It gives the marks that leave the most codes, and never lies.</source>
        <translation>L’ordinateur n’a pas de code. Il donne la réponse qui laisse le plus de codes possibles, et ne ment jamais.</translation>
    </message>
    <message>
        <source>Leave only one code, then play it: {tries}</source>
        <translation>Ne laissez qu’un code possible, puis jouez-le : {tries}</translation>
    </message>
    <message>
        <source>The code shown is one that fits every row.</source>
        <translation>Le code montré est compatible avec toutes les lignes.</translation>
    </message>
    <message>
        <source>Dodging codemaker</source>
        <translation>Codeur qui esquive</translation>
    </message>
    <message>
        <source>It has no code, and you have no luck</source>
        <translation>Il n’a pas de code, et la chance n’y est pour rien</translation>
    </message>
</context>
</TS>
